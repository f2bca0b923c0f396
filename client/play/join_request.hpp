#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/net/address.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

enum class Role : std::uint8_t { Player, Spectator };

// What we ask of a server.
struct JoinRequest {
    Address address;
    Role role = Role::Player;
    std::string password;
    std::optional<OpenRoom> open;
    IfHere if_here = IfHere::PlayBeside;
};

}  // namespace bankshot
