#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "common/game/match_settings.hpp"
#include "common/net/address.hpp"

namespace bankshot {

struct ServerConfig {
    std::string bind = "0.0.0.0";
    std::uint16_t port = default_port;  // 0: any free one
    std::filesystem::path data_dir;     // empty: nothing is stored, and the identity key is a new one
    std::string name = "Bankshot";
    std::string password;
    std::uint32_t max_spectators = 500;  // in one room
    std::uint32_t max_per_address = 64;  // connections; a LAN party shares one router
    int snapshot_rate = 60;              // a second, to players
    MatchSettings match;
};

}  // namespace bankshot
