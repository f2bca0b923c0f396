#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace bankshot {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

// With encryption and headers this stays well inside one datagram, so nothing is ever fragmented.
inline constexpr std::size_t max_message_bytes = 1200;

}  // namespace bankshot
