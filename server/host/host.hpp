#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/host/server_config.hpp"
#include "server/host/tick_schedule.hpp"
#include "server/room/room.hpp"

namespace spdlog {
class logger;
}

namespace bankshot {

// The server without its socket and clock: it lets people in, checks their messages, and keeps the room's
// time.
class Host {
public:
    Host(const ServerConfig& config, RoomConfig room_config, Transport& transport, spdlog::logger& log);

    // Reads what has come and plays the ticks that are due. Returns when it next has work, if nothing comes.
    Time serve(Time now);

    // Tells everyone that the server is shutting down.
    void close_all();

    // None while nobody is there.
    [[nodiscard]] const Room* room() const { return rink_ ? &rink_->room : nullptr; }

    // Datagrams and messages that were thrown away.
    [[nodiscard]] std::uint64_t malformed() const { return malformed_ + transport_.dropped(); }

private:
    struct Guest {
        std::string address;
        Time last_heard;
        bool joined = false;
    };

    struct Rink {
        Room room;
        TickSchedule schedule;
    };

    void handle(const Opened& opened, Time now);
    void handle(const Received& received, Time now);
    void handle(const Closed& closed, Time now);
    bool read_message(const Received& received, Guest& guest, Time now);
    void join(PeerId peer, const Join& request, Time now);
    void turn_away(PeerId peer, Farewell farewell);
    void forget(PeerId peer, const std::string& reason);
    void do_chores(Time now);
    void log_events(const Events& events);
    [[nodiscard]] std::string describe(PeerId peer) const;

    ServerConfig config_;
    RoomConfig room_config_;
    Transport& transport_;
    spdlog::logger& log_;
    std::map<PeerId, Guest> guests_;
    std::optional<Rink> rink_;
    Time next_chores_;
    Time next_malformed_report_;
    std::uint64_t malformed_ = 0;
    std::uint64_t malformed_reported_ = 0;
};

// The room that this configuration asks for.
[[nodiscard]] RoomConfig make_room_config(const ServerConfig& config, std::uint32_t seed);

}  // namespace bankshot
