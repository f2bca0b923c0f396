#pragma once

#include <cstdint>

#include "common/net/cipher.hpp"
#include "common/net/token_bucket.hpp"
#include "common/net/transport.hpp"

// What a browser's two transports share. Neither has ENet's channels, pings or goodbyes, so the first byte of
// each frame says what it is:
//
//   0 to 2   a message on that Channel
//   254      a ping, which the server sends back as it came
//   255      on a data channel, the end of the link, and then the DisconnectReason
//
// A WebSocket has an end of its own, whose code is 4000 plus the reason.
namespace bankshot {

inline constexpr std::uint8_t ping_frame = 254;
inline constexpr std::uint8_t goodbye_frame = 255;
inline constexpr std::uint16_t first_close_code = 4000;

inline constexpr std::size_t max_frame_bytes = 1 + max_message_bytes + Cipher::overhead_bytes;
inline constexpr std::size_t max_ping_bytes = 16;

// A ping and its answer cost as much as two snapshots, so a page sends them seldom.
inline constexpr double browser_ping_seconds = 1;

// How long a link may be silent, and how long its last words have to leave.
inline constexpr double browser_silence_seconds = 10;
inline constexpr double browser_goodbye_seconds = 3;

[[nodiscard]] inline Bytes frame_of(Channel channel, ByteView message) {
    Bytes frame(1 + message.size(), static_cast<std::uint8_t>(channel));
    std::copy(message.begin(), message.end(), frame.begin() + 1);
    return frame;
}

[[nodiscard]] inline bool is_ping(ByteView frame) {
    return !frame.empty() && frame.size() <= max_ping_bytes && frame[0] == ping_frame;
}

[[nodiscard]] inline std::optional<Received> message_in(PeerId peer, ByteView frame) {
    if (frame.empty() || frame.size() > max_frame_bytes || frame[0] >= channel_count) return std::nullopt;
    return Received{peer, static_cast<Channel>(frame[0]), {frame.begin() + 1, frame.end()}};
}

}  // namespace bankshot
