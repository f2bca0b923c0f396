#pragma once

#include <cstdint>
#include <initializer_list>

#include "common/wire/bytes.hpp"

// ENet's datagrams, byte by byte, for saying what no honest client would.
namespace bankshot::enet_bytes {

enum Command : std::uint8_t {
    Ack = 1,
    Connect = 2,
    Verify = 3,
    Disconnect = 4,
    Ping = 5,
    Reliable = 6,
    Sequenced = 7,
    Fragment = 8,
    Unsequenced = 9,
    UnreliableFragment = 12,
};

inline constexpr std::uint32_t wants_ack = 0x80;
inline constexpr std::uint32_t has_time = 0x8000;
inline constexpr std::uint32_t no_slot = 0xFFF;
inline constexpr std::uint32_t no_channel = 0xFF;

// Appends big-endian numbers of one size.
inline void put(Bytes& bytes, int size, std::initializer_list<std::uint32_t> numbers) {
    for (const std::uint32_t number : numbers) {
        for (int byte = size - 1; byte >= 0; --byte)
            bytes.push_back(static_cast<std::uint8_t>(number >> (8 * byte)));
    }
}

inline std::uint32_t short_at(ByteView bytes, std::size_t at) {
    return std::uint32_t{bytes[at]} << 8 | bytes[at + 1];
}

inline Bytes command(std::uint32_t kind, std::uint32_t channel, std::uint32_t sequence,
                     std::initializer_list<std::uint32_t> shorts = {}, const Bytes& payload = {}) {
    Bytes bytes;
    put(bytes, 1, {kind, channel});
    put(bytes, 2, {sequence});
    put(bytes, 2, shorts);
    for (const std::uint8_t byte : payload) bytes.push_back(byte);
    return bytes;
}

// `slot` has the session number in its upper bits.
inline Bytes datagram(std::uint32_t slot, const Bytes& commands) {
    Bytes bytes;
    put(bytes, 2, {slot | has_time, 0});
    for (const std::uint8_t byte : commands) bytes.push_back(byte);
    return bytes;
}

inline Bytes connect(std::uint32_t cookie, std::uint32_t id, std::uint32_t mtu = 1400) {
    Bytes bytes = command(Connect | wants_ack, no_channel, 1, {0, 0xFFFF});
    // The window, channels, two bandwidths and three throttle settings.
    put(bytes, 4, {mtu, 65536, 3, 0, 0, 5000, 2, 2, id, cookie});
    return datagram(no_slot, bytes);
}

inline Bytes reliable(std::uint32_t sequence, const Bytes& payload) {
    return command(Reliable | wants_ack, 0, sequence, {static_cast<std::uint32_t>(payload.size())}, payload);
}

inline Bytes unsequenced(std::uint32_t group, const Bytes& payload) {
    return command(Unsequenced | 0x40, 2, 0, {group, static_cast<std::uint32_t>(payload.size())}, payload);
}

// One byte of a message that claims to come in a million parts.
inline Bytes fragment(std::uint32_t kind, std::uint32_t sequence) {
    Bytes bytes = command(kind, 0, sequence, {sequence, 1});
    put(bytes, 4, {1 << 20, 0, 1000, 0});
    bytes.push_back(0);
    return bytes;
}

}  // namespace bankshot::enet_bytes
