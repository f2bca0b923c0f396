#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/wire/bytes.hpp"

// The messages of proto/handshake.proto, which pass before there is a key.
namespace bankshot {

// Raised only when old peers would misread something: added fields and messages need no new version.
// A server goes on speaking every released version.
inline constexpr std::uint32_t protocol_version = 1;
inline constexpr std::uint32_t oldest_protocol_version = 1;

using PublicKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;

// A datagram outside ENet: a request for a cookie, or the cookie.
struct Knock {
    std::optional<std::uint32_t> cookie;
};

struct ClientHello {
    std::uint32_t protocol = protocol_version;
    std::optional<PublicKey> exchange_key;  // a later protocol may have none of this kind
};

struct KeyOffer {
    PublicKey exchange_key{};
    PublicKey identity_key{};
    Signature signature{};
};

struct ServerHello {
    std::uint32_t oldest_protocol = oldest_protocol_version;
    std::uint32_t newest_protocol = protocol_version;
    std::optional<KeyOffer> offer;  // none: the client's protocol is refused
};

// No datagram of ENet's starts as a knock does.
[[nodiscard]] bool is_knock(ByteView datagram);

[[nodiscard]] Bytes encode(const Knock& knock);
[[nodiscard]] Bytes encode(const ClientHello& hello);
[[nodiscard]] Bytes encode(const ServerHello& hello);

// None if the message is malformed.
[[nodiscard]] std::optional<Knock> decode_knock(ByteView datagram);
[[nodiscard]] std::optional<ClientHello> decode_client_hello(ByteView bytes);
[[nodiscard]] std::optional<ServerHello> decode_server_hello(ByteView bytes);

}  // namespace bankshot
