#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace bankshot {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

using PublicKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;

// With encryption and headers this stays well inside one datagram, so nothing is ever fragmented.
inline constexpr std::size_t max_message_bytes = 1200;

}  // namespace bankshot
