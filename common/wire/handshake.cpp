#include "common/wire/handshake.hpp"

#include <algorithm>
#include <cmath>

#include "common/wire/validator.hpp"
#include "proto/handshake.pb.h"

namespace bankshot {
namespace {

constexpr std::array<std::uint8_t, 4> knock_prefix{0xFF, 0xFF, 0xFF, 0xFF};
constexpr std::size_t cookie_padding = 16;
constexpr std::size_t status_padding = max_message_bytes - 16;
constexpr std::int64_t max_counted = 1'000'000;

template <typename Proto>
Bytes datagram_of(const Proto& wire) {
    Bytes datagram(knock_prefix.size() + wire.ByteSizeLong());
    static_cast<void>(
        wire.SerializeWithCachedSizesToArray(std::ranges::copy(knock_prefix, datagram.data()).out));
    return datagram;
}

proto::Status::Room to_wire(const ListedRoom& room) {
    proto::Status::Room wire;
    wire.set_name(room.name);
    wire.set_players(room.players);
    wire.set_spectators(room.spectators);
    wire.set_home_score(static_cast<std::uint32_t>(room.score.home));
    wire.set_away_score(static_cast<std::uint32_t>(room.score.away));
    wire.set_locked(room.locked);
    return wire;
}

StatusReply read_status(const proto::Status& wire, Validator& validator) {
    const auto count = [&](std::uint32_t value) {
        return validator.between<std::uint32_t>(value, 0, max_counted);
    };
    const auto goals = [&](std::uint32_t value) { return static_cast<std::int32_t>(count(value)); };
    ServerStatus status{.name = validator.text(wire.name(), server_name_limit),
                        .oldest_protocol = wire.oldest_protocol(),
                        .newest_protocol = wire.newest_protocol(),
                        .rooms = count(wire.rooms()),
                        .players = count(wire.players()),
                        .spectators = count(wire.spectators()),
                        .tick_ms_p99 = wire.tick_us_p99() / 1000.0,
                        .needs_password = wire.needs_password()};
    for (const auto& room : wire.listed_rooms()) {
        status.listed_rooms.push_back({.name = validator.text(room.name(), name_limit),
                                       .players = count(room.players()),
                                       .spectators = count(room.spectators()),
                                       .score = {goals(room.home_score()), goals(room.away_score())},
                                       .locked = room.locked()});
    }
    return {wire.echo(), wire.instance(), std::move(status)};
}

void write_features(const Features& features, proto::Features& wire) {
    wire.set_simulation_revision(features.revision);
    wire.set_capabilities(features.capabilities);
    wire.set_match_settings_fields(features.match_settings_fields);
    wire.set_room_options_fields(features.room_options_fields);
}

Features read_features(const proto::Features& wire) {
    return {wire.simulation_revision(), wire.capabilities(), wire.match_settings_fields(),
            wire.room_options_fields()};
}

}  // namespace

bool is_knock(ByteView datagram) {
    return datagram.size() >= knock_prefix.size() &&
           std::ranges::equal(datagram.first(knock_prefix.size()), knock_prefix);
}

Bytes encode(Knock request) {
    proto::Knock wire;
    const bool status = request.kind == Knock::Kind::Status;
    (status ? wire.mutable_status_request() : wire.mutable_cookie_request())->set_echo(request.echo);
    wire.set_padding(std::string(status ? status_padding : cookie_padding, '\0'));
    return datagram_of(wire);
}

Bytes encode(Cookie cookie) {
    proto::KnockReply wire;
    wire.mutable_cookie()->set_echo(cookie.echo);
    wire.mutable_cookie()->set_value(cookie.value);
    return datagram_of(wire);
}

Bytes encode(TurnedAway refusal) {
    proto::KnockReply wire;
    wire.mutable_turned_away()->set_cookie(refusal.cookie);
    wire.mutable_turned_away()->set_cause(refusal.cause);
    return datagram_of(wire);
}

Bytes encode(const StatusReply& reply, std::size_t max_bytes) {
    const ServerStatus& status = reply.status;
    proto::KnockReply knock;
    proto::Status& wire = *knock.mutable_status();
    wire.set_echo(reply.echo);
    wire.set_instance(reply.instance);
    wire.set_name(status.name);
    wire.set_oldest_protocol(status.oldest_protocol);
    wire.set_newest_protocol(status.newest_protocol);
    wire.set_rooms(status.rooms);
    wire.set_players(status.players);
    wire.set_spectators(status.spectators);
    wire.set_tick_us_p99(
        static_cast<std::uint32_t>(std::lround(std::clamp(status.tick_ms_p99 * 1000, 0.0, 2e9))));
    wire.set_needs_password(status.needs_password);

    // The length of the whole may grow by a byte, and each room has a tag and a length of its own.
    std::size_t size = knock_prefix.size() + knock.ByteSizeLong() + 1;
    for (const ListedRoom& room : status.listed_rooms) {
        proto::Status::Room entry = to_wire(room);
        size += entry.ByteSizeLong() + 2;
        if (size > std::min(max_bytes, max_message_bytes)) break;
        *wire.add_listed_rooms() = std::move(entry);
    }
    return datagram_of(knock);
}

std::optional<Knock> decode_request(ByteView datagram) {
    if (!is_knock(datagram)) return std::nullopt;
    Validator validator;
    const auto wire = validator.parse<proto::Knock>(datagram.subspan(knock_prefix.size()));
    if (wire.has_cookie_request())
        return validator.admit(Knock{Knock::Kind::Cookie, wire.cookie_request().echo()});
    if (wire.has_status_request())
        return validator.admit(Knock{Knock::Kind::Status, wire.status_request().echo()});
    return std::nullopt;
}

std::optional<KnockReply> decode_reply(ByteView datagram) {
    if (!is_knock(datagram)) return std::nullopt;
    Validator validator;
    const auto wire = validator.parse<proto::KnockReply>(datagram.subspan(knock_prefix.size()));
    switch (wire.kind_case()) {
        case proto::KnockReply::kCookie:
            return validator.admit(KnockReply{Cookie{wire.cookie().echo(), wire.cookie().value()}});
        case proto::KnockReply::kTurnedAway:
            return validator.admit(
                KnockReply{TurnedAway{wire.turned_away().cookie(), wire.turned_away().cause()}});
        case proto::KnockReply::kStatus:
            return validator.admit(KnockReply{read_status(wire.status(), validator)});
        case proto::KnockReply::KIND_NOT_SET: break;
    }
    return std::nullopt;
}

Bytes encode(const ClientHello& hello) {
    proto::ClientHello wire;
    wire.set_protocol(hello.protocol);
    if (hello.exchange_key) wire.set_exchange_key(hello.exchange_key->data(), hello.exchange_key->size());
    if (hello.newest_protocol != hello.protocol) wire.set_newest_protocol(hello.newest_protocol);
    if (hello.features) write_features(*hello.features, *wire.mutable_features());
    return serialise(wire);
}

std::optional<ClientHello> decode_client_hello(ByteView bytes) {
    Validator validator;
    const auto wire = validator.parse<proto::ClientHello>(bytes);
    ClientHello hello{.protocol = wire.protocol(),
                      .newest_protocol = std::max(wire.protocol(), wire.newest_protocol())};
    if (wire.has_features()) hello.features = read_features(wire.features());
    if (wire.exchange_key().size() == sizeof(PublicKey))
        hello.exchange_key = validator.array<PublicKey>(wire.exchange_key());
    return validator.admit(hello);
}

Bytes encode(const ServerHello& hello) {
    proto::ServerHello wire;
    wire.set_oldest_protocol(hello.oldest_protocol);
    wire.set_newest_protocol(hello.newest_protocol);
    if (const auto& offer = hello.offer) {
        wire.set_exchange_key(offer->exchange_key.data(), offer->exchange_key.size());
        wire.set_identity_key(offer->identity_key.data(), offer->identity_key.size());
        wire.set_signature(offer->signature.data(), offer->signature.size());
        wire.set_terms(std::string{offer->terms.begin(), offer->terms.end()});
    }
    return serialise(wire);
}

std::optional<ServerHello> decode_server_hello(ByteView bytes) {
    Validator validator;
    const auto wire = validator.parse<proto::ServerHello>(bytes);
    ServerHello hello{.oldest_protocol = wire.oldest_protocol(), .newest_protocol = wire.newest_protocol()};
    if (!wire.exchange_key().empty()) {
        hello.offer = {.exchange_key = validator.array<PublicKey>(wire.exchange_key()),
                       .identity_key = validator.array<PublicKey>(wire.identity_key()),
                       .signature = validator.array<Signature>(wire.signature()),
                       .terms = {wire.terms().begin(), wire.terms().end()}};
    }
    return validator.admit(hello);
}

Bytes encode(const ServerTerms& terms) {
    proto::ServerTerms wire;
    wire.set_protocol(terms.protocol);
    write_features(terms.features, *wire.mutable_features());
    return serialise(wire);
}

std::optional<ServerTerms> decode_server_terms(ByteView bytes) {
    Validator validator;
    const auto wire = validator.parse<proto::ServerTerms>(bytes);
    return validator.admit(ServerTerms{wire.protocol(), read_features(wire.features())});
}

}  // namespace bankshot
