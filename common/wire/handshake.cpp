#include "common/wire/handshake.hpp"

#include <algorithm>
#include <cmath>

#include "common/wire/field_walk.hpp"
#include "proto/handshake.pb.h"

namespace bankshot {
namespace {

constexpr std::array<std::uint8_t, 4> knock_prefix{0xFF, 0xFF, 0xFF, 0xFF};
constexpr std::size_t cookie_padding = 16;
constexpr std::size_t status_padding = max_message_bytes - 16;
constexpr TextLimit origin_limit{280, 280};

template <typename Proto>
Bytes datagram_of(const Proto& wire) {
    Bytes datagram(knock_prefix.size() + wire.ByteSizeLong());
    static_cast<void>(
        wire.SerializeWithCachedSizesToArray(std::ranges::copy(knock_prefix, datagram.data()).out));
    return datagram;
}

template <typename Proto>
void walk_server_version(FieldWalk& walk, ServerVersion& value, Proto& wire) {
    walk(value.version.protocol, WIRE(protocol));
    walk(value.version.protocol, WIRE(newest_protocol));
    walk(value.version.simulation, WIRE(simulation));
    walk(FIELD(web_origin), origin_limit);
}

}  // namespace

static void walk_fields(FieldWalk& walk, ListedRoom& value, proto::Status::Room& wire) {
    walk(FIELD(name), name_limit);
    walk(FIELD(players), any_count);
    walk(FIELD(spectators), any_count);
    walk(value.score.home, WIRE(home_score), any_count);
    walk(value.score.away, WIRE(away_score), any_count);
    walk(FIELD(locked));
}

static void walk_fields(FieldWalk& walk, StatusReply& reply, proto::Status& wire) {
    ServerStatus& value = reply.status;
    walk(reply.echo, WIRE(echo));
    walk(reply.instance, WIRE(instance));
    walk(FIELD(name), server_name_limit);
    walk_server_version(walk, value.server, wire);
    walk(FIELD(rooms), any_count);
    walk(FIELD(players), any_count);
    walk(FIELD(spectators), any_count);
    walk(FIELD(needs_password));
    walk(FIELD(listed_rooms), max_message_bytes);
    auto microseconds =
        static_cast<std::uint32_t>(std::lround(std::clamp(value.tick_ms_p99 * 1000, 0.0, 2e9)));
    walk(microseconds, WIRE(tick_us_p99));
    value.tick_ms_p99 = microseconds / 1000.0;
}

static void walk_fields(FieldWalk& walk, Cookie& value, proto::KnockReply::Cookie& wire) {
    walk(FIELD(echo));
    walk(FIELD(value));
}

static void walk_fields(FieldWalk& walk, TurnedAway& value, proto::KnockReply::TurnedAway& wire) {
    walk(FIELD(cookie));
    walk(FIELD(cause));
}

static void walk_fields(FieldWalk& walk, KnockReply& value, proto::KnockReply& wire) {
    walk.one_of(value, kind<Cookie>(whole_message, WIRE(cookie)),
                kind<TurnedAway>(whole_message, WIRE(turned_away)),
                kind<StatusReply>(whole_message, WIRE(status)));
}

static void walk_fields(FieldWalk& walk, ClientHello& value, proto::ClientHello& wire) {
    walk(value.version.protocol, WIRE(protocol));
    walk(value.version.simulation, WIRE(simulation));
    walk(FIELD(exchange_key));
}

static void walk_fields(FieldWalk& walk, KeyOffer& value, proto::ServerHello::Offer& wire) {
    walk(FIELD(exchange_key));
    walk(FIELD(identity_key));
    walk(FIELD(signature));
}

static void walk_fields(FieldWalk& walk, ServerHello& value, proto::ServerHello& wire) {
    walk_server_version(walk, value.server, wire);
    walk(FIELD(offer));
}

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
    return datagram_of(to_proto<proto::KnockReply>(KnockReply{cookie}));
}

Bytes encode(TurnedAway refusal) {
    return datagram_of(to_proto<proto::KnockReply>(KnockReply{refusal}));
}

Bytes encode(StatusReply reply, std::size_t max_bytes) {
    const std::vector<ListedRoom> rooms = std::exchange(reply.status.listed_rooms, {});
    auto knock = to_proto<proto::KnockReply>(KnockReply{std::move(reply)});
    // The length of the whole may grow by a byte, and each room has a tag and a length of its own.
    std::size_t size = knock_prefix.size() + knock.ByteSizeLong() + 1;
    for (const ListedRoom& room : rooms) {
        auto entry = to_proto<proto::Status::Room>(room);
        size += entry.ByteSizeLong() + 2;
        if (size > std::min(max_bytes, max_message_bytes)) break;
        *knock.mutable_status()->add_listed_rooms() = std::move(entry);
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
    return decode_as<proto::KnockReply, KnockReply>(datagram.subspan(knock_prefix.size()));
}

Bytes encode(const ClientHello& hello) {
    return serialise(to_proto<proto::ClientHello>(hello));
}

std::optional<ClientHello> decode_client_hello(ByteView bytes) {
    return decode_as<proto::ClientHello, ClientHello>(bytes);
}

Bytes encode(const ServerHello& hello) {
    return serialise(to_proto<proto::ServerHello>(hello));
}

std::optional<ServerHello> decode_server_hello(ByteView bytes) {
    return decode_as<proto::ServerHello, ServerHello>(bytes);
}

}  // namespace bankshot
