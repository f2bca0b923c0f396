#pragma once

#include <cstdint>
#include <optional>

#include "common/wire/bytes.hpp"

namespace bankshot {

// Fits a 1280-byte link, as some VPNs have, and holds the largest message whole.
inline constexpr std::size_t max_datagram_bytes = 1252;

struct ConnectCommand {
    std::uint32_t cookie = 0;
    std::uint32_t id = 0;  // the same each time that it is resent
};

// ENet keeps control messages that come early, and does not count what small ones cost. This many may.
inline constexpr int max_early_messages = 256;

// What one of ENet's datagrams would have ENet do.
struct EnetDatagram {
    std::uint16_t slot = 0;
    int cost = 0;  // its commands but for acknowledgements, and at least one
    std::optional<ConnectCommand> connect;
    std::optional<std::uint16_t> newest_control;  // the sequence number that is furthest ahead
};

// None if it is malformed, or uses a part of ENet that we do not. Fragments above all: ENet lets one reserve
// memory far beyond its limits.
[[nodiscard]] std::optional<EnetDatagram> inspect_datagram(ByteView datagram);

}  // namespace bankshot
