#pragma once

#include <string>

#include "common/net/address.hpp"
#include "common/wire/handshake.hpp"

namespace bankshot {

struct FoundServer {
    Address address;
    ServerStatus status;
    double ping_s = 0;
};

// Why this game cannot join a server of these protocols, and who must update. Empty if it can.
[[nodiscard]] std::string version_mismatch(std::uint32_t oldest, std::uint32_t newest,
                                           std::uint32_t own = protocol_version);

}  // namespace bankshot
