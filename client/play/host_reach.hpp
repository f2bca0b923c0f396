#pragma once

#include <cstdint>

#include "common/net/address.hpp"

namespace bankshot {

enum class HostReach : std::uint8_t { Machine, Network, Internet };

// From how far away a link with this host leads to the same server, as far as its spelling tells.
[[nodiscard]] HostReach reach_of(const Address& address);

}  // namespace bankshot
