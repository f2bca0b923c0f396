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

// Why this game cannot join the server at that address, who must update, and the link that plays in a browser
// meanwhile. Empty if it can join.
[[nodiscard]] std::string version_mismatch(const ServerVersion& server, const Address& address,
                                           Version own = {});

}  // namespace bankshot
