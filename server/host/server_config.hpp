#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "common/net/address.hpp"
#include "common/net/ip_address.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// What a room is like when it opens.
struct RoomPlan {
    std::string name;      // as room_name() gives it; empty: the default room
    std::string password;  // empty: the server's
    bool listed = true;
    bool fixed_rules = false;  // its owner cannot change the match settings
    MatchSettings match;
    RoomOptions options;
};

struct ServerConfig {
    std::string bind = "0.0.0.0";
    std::uint16_t port = default_port;  // 0: any free one
    std::filesystem::path data_dir;     // empty: nothing is stored, and the identity key is a new one
    std::string name = "Bankshot";
    std::string password;
    std::string admin_password;     // empty: nobody can log in from the game
    std::string host_secret;        // the game that runs this server joins with it, and is then its admin
    std::uint32_t max_rooms = 100;  // that people open; the default and permanent rooms come on top
    std::uint32_t max_connections = 2000;
    std::uint32_t max_spectators = 500;  // in one room
    std::uint32_t max_per_address = 64;  // connections; a LAN party shares one router
    int snapshot_rate = 60;              // the most a second
    int idle_seconds = 60;               // 0: nobody is ever moved to the stands
    MatchSettings match;  // these three are for the default room, and for those that people open
    RoomOptions room_options;
    bool fixed_rules = false;
    std::vector<RoomPlan> permanent_rooms;
    bool record = true;                     // every match, if there is a data_dir
    std::uint32_t replay_megabytes = 1000;  // beyond which the oldest recordings go
    std::string replay_folder = "replays";  // in the data_dir
    bool web = true;                        // browsers are served, on the same port number
    std::filesystem::path web_client_dir;   // empty: beside the program
    std::vector<IpRange> trusted_proxies;
    std::string public_host;                   // empty: invites name this machine's own addresses
    std::string public_origin;                 // of a proxy in front, such as https://rink.example
    std::optional<std::uint16_t> public_port;  // none: the one that it listens on
    // Each of these three is not used if its host is empty.
    Address stun;
    Address tunnel;       // cloudflared's metrics port
    Address tunnel_stun;  // in place of `stun`, while that tunnel runs

    void set_public_address(const ParsedLink& link) {
        public_host = link.address.host;
        public_port = link.gives_port ? std::optional{link.address.port} : std::nullopt;
        public_origin = link.address.proxy_origin;
    }

    // The server's own address, as others are to be given it. There must be a public host.
    [[nodiscard]] Address public_address(const Address& own) const {
        return {public_host, public_port.value_or(own.port), own.room, own.server_key, public_origin};
    }

    // A transport has more slots than there are places, so that someone whose seat is kept can come back to a
    // full server.
    [[nodiscard]] std::size_t slots() const { return std::size_t{max_connections} + 64; }
    [[nodiscard]] std::size_t slots_per_address() const { return std::size_t{max_per_address} + 8; }

    [[nodiscard]] RoomPlan new_room() const {
        return {.fixed_rules = fixed_rules, .match = match, .options = room_options};
    }
};

}  // namespace bankshot
