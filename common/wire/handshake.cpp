#include "common/wire/handshake.hpp"

#include <algorithm>

#include "common/wire/door.hpp"
#include "proto/handshake.pb.h"

namespace bankshot {
namespace {

constexpr std::array<std::uint8_t, 4> knock_prefix{0xFF, 0xFF, 0xFF, 0xFF};
constexpr std::size_t knock_padding = 16;

template <typename Array>
Array read_array(const std::string& wire, Door& door) {
    Array array{};
    if (door.require(wire.size() == array.size()))
        std::ranges::copy(wire, reinterpret_cast<char*>(array.data()));
    return array;
}

}  // namespace

bool is_knock(ByteView datagram) {
    return datagram.size() >= knock_prefix.size() &&
           std::ranges::equal(datagram.first(knock_prefix.size()), knock_prefix);
}

Bytes encode(const Knock& knock) {
    proto::Knock wire;
    if (knock.cookie) {
        wire.set_cookie(*knock.cookie);
    } else {
        wire.mutable_cookie_request();
        wire.set_padding(std::string(knock_padding, '\0'));
    }
    Bytes datagram = serialise(wire);
    datagram.insert(datagram.begin(), knock_prefix.begin(), knock_prefix.end());
    return datagram;
}

std::optional<Knock> decode_knock(ByteView datagram) {
    if (!is_knock(datagram)) return std::nullopt;
    Door door;
    const auto wire = door.parse<proto::Knock>(datagram.subspan(knock_prefix.size()));
    door.require(wire.has_cookie() || wire.has_cookie_request());
    return door.admit(Knock{wire.has_cookie() ? std::optional{wire.cookie()} : std::nullopt});
}

Bytes encode(const ClientHello& hello) {
    proto::ClientHello wire;
    wire.set_protocol(hello.protocol);
    if (hello.exchange_key) wire.set_exchange_key(hello.exchange_key->data(), hello.exchange_key->size());
    return serialise(wire);
}

std::optional<ClientHello> decode_client_hello(ByteView bytes) {
    Door door;
    const auto wire = door.parse<proto::ClientHello>(bytes);
    ClientHello hello{.protocol = wire.protocol()};
    if (wire.exchange_key().size() == sizeof(PublicKey))
        hello.exchange_key = read_array<PublicKey>(wire.exchange_key(), door);
    return door.admit(hello);
}

Bytes encode(const ServerHello& hello) {
    proto::ServerHello wire;
    wire.set_oldest_protocol(hello.oldest_protocol);
    wire.set_newest_protocol(hello.newest_protocol);
    if (const auto& offer = hello.offer) {
        wire.set_exchange_key(offer->exchange_key.data(), offer->exchange_key.size());
        wire.set_identity_key(offer->identity_key.data(), offer->identity_key.size());
        wire.set_signature(offer->signature.data(), offer->signature.size());
    }
    return serialise(wire);
}

std::optional<ServerHello> decode_server_hello(ByteView bytes) {
    Door door;
    const auto wire = door.parse<proto::ServerHello>(bytes);
    ServerHello hello{.oldest_protocol = wire.oldest_protocol(), .newest_protocol = wire.newest_protocol()};
    if (!wire.exchange_key().empty()) {
        hello.offer = {.exchange_key = read_array<PublicKey>(wire.exchange_key(), door),
                       .identity_key = read_array<PublicKey>(wire.identity_key(), door),
                       .signature = read_array<Signature>(wire.signature(), door)};
    }
    return door.admit(hello);
}

}  // namespace bankshot
