#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/game/rules.hpp"
#include "common/game/team.hpp"
#include "common/wire/bytes.hpp"

// The messages of proto/handshake.proto, which pass before there is a key.
namespace bankshot {

// Both ends have the same, or they do not connect.
struct Version {
    std::uint32_t protocol = 2;  // raised with any change to what the messages hold or mean
    std::uint32_t simulation = simulation_revision;

    bool operator==(const Version&) const = default;
};

// A server's version, and the way in for someone whose game has another.
struct ServerVersion {
    Version version;
    // None if it does not serve browsers. Empty unless its page is behind a proxy, such as
    // https://rink.example.
    std::optional<std::string> web_origin;

    bool operator==(const ServerVersion&) const = default;
};

struct ListedRoom {
    std::string name;  // empty: the default room
    std::uint32_t players = 0;
    std::uint32_t spectators = 0;
    PerTeam<std::int32_t> score;  // not told if the room or the server has a password
    bool locked = false;          // by a password of its own

    bool operator==(const ListedRoom&) const = default;
};

// What a server tells anyone who asks. It is neither encrypted nor signed.
struct ServerStatus {
    std::string name;
    ServerVersion server;
    std::uint32_t rooms = 0;  // listed or not
    std::uint32_t players = 0;
    std::uint32_t spectators = 0;
    double tick_ms_p99 = 0;
    bool needs_password = false;
    std::vector<ListedRoom> listed_rooms;  // as many of the first as fit one datagram

    bool operator==(const ServerStatus&) const = default;
};

// To a server, outside ENet. It is padded, because no reply may be larger than its request.
struct Knock {
    enum class Kind : std::uint8_t { Cookie, Status };

    Kind kind = Kind::Cookie;
    std::uint32_t echo = 0;  // random, and repeated in the reply
};

struct Cookie {
    std::uint32_t echo = 0;
    std::uint32_t value = 0;
};

// The answer to a connect that gets no slot, or loses it.
struct TurnedAway {
    std::uint32_t cookie = 0;
    std::uint32_t cause = 0;
};

struct StatusReply {
    std::uint32_t echo = 0;
    std::uint64_t instance = 0;  // the same from each of one server's addresses
    ServerStatus status;
};

// From a server, outside ENet.
using KnockReply = std::variant<Cookie, TurnedAway, StatusReply>;

struct ClientHello {
    Version version;
    Bytes exchange_key;  // of any length here, since a later protocol must still be told why it is refused
};

struct KeyOffer {
    PublicKey exchange_key{};
    PublicKey identity_key{};
    Signature signature{};
};

struct ServerHello {
    ServerVersion server;
    std::optional<KeyOffer> offer;  // none: the client's version is refused
};

// Whether it is a request or a reply. No datagram of ENet's starts as they do.
[[nodiscard]] bool is_knock(ByteView datagram);

[[nodiscard]] Bytes encode(Knock request);
[[nodiscard]] Bytes encode(Cookie cookie);
[[nodiscard]] Bytes encode(TurnedAway refusal);
// Leaves out the listed rooms that would take it past `max_bytes`.
[[nodiscard]] Bytes encode(StatusReply reply, std::size_t max_bytes = max_message_bytes);
[[nodiscard]] Bytes encode(const ClientHello& hello);
[[nodiscard]] Bytes encode(const ServerHello& hello);

// None if the message is malformed.
[[nodiscard]] std::optional<Knock> decode_request(ByteView datagram);
[[nodiscard]] std::optional<KnockReply> decode_reply(ByteView datagram);
[[nodiscard]] std::optional<ClientHello> decode_client_hello(ByteView bytes);
[[nodiscard]] std::optional<ServerHello> decode_server_hello(ByteView bytes);

}  // namespace bankshot
