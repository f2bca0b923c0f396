#include "common/wire/messages.hpp"

#include <algorithm>
#include <bitset>

#include "common/wire/door.hpp"
#include "proto/control.pb.h"

namespace bankshot {
namespace {

using WireSeats = google::protobuf::RepeatedPtrField<proto::SeatWish>;

template <typename Value>
std::uint32_t number(Value value) {
    return static_cast<std::uint32_t>(value);
}

void write(const std::vector<SeatWish>& seats, WireSeats& wire) {
    for (const SeatWish& seat : seats) {
        proto::SeatWish& out = *wire.Add();
        out.set_seat(seat.seat);
        out.set_name(seat.name);
        if (seat.team) out.set_team(number(*seat.team));
        out.set_away(seat.away);
    }
}

std::vector<SeatWish> read(const WireSeats& wire, Door& door) {
    std::vector<SeatWish> seats;
    std::bitset<max_seats> taken;
    for (const proto::SeatWish& in : wire) {
        const auto seat = door.between<SeatId>(in.seat(), 0, max_seats - 1);
        if (!door.require(!taken[seat])) break;
        taken.set(seat);
        seats.push_back({.seat = seat,
                         .name = door.text(in.name(), name_limit),
                         .team = in.has_team() ? std::optional{door.team(in.team())} : std::nullopt,
                         .away = in.away()});
    }
    return seats;
}

void write(const Join& join, proto::ClientMessage& wire) {
    proto::Join& out = *wire.mutable_join();
    out.set_room(join.room);
    out.set_password(join.password);
    write(join.seats, *out.mutable_seats());
}

Join read(const proto::Join& wire, Door& door) {
    door.require(wire.password().size() <= max_password_bytes);
    return {.room = door.text(wire.room(), name_limit),
            .password = wire.password(),
            .seats = read(wire.seats(), door)};
}

void write(const SetSeats& set, proto::ClientMessage& wire) {
    write(set.seats, *wire.mutable_set_seats()->mutable_seats());
}
void write(SetReady set, proto::ClientMessage& wire) {
    wire.set_set_ready(set.ready);
}
void write(SetPaused set, proto::ClientMessage& wire) {
    wire.set_set_paused(set.paused);
}
void write(const Notice& notice, proto::ServerMessage& wire) {
    wire.set_notice(notice.text);
}
void write(Unknown /*nothing*/, google::protobuf::MessageLite& /*wire*/) {}

void write(const RoomState& room, proto::ServerMessage& wire) {
    proto::RoomState& out = *wire.mutable_room_state();
    out.set_server_name(room.server_name);
    out.set_spectators(room.spectators);
    out.set_owner(room.owner);
    for (const Player& player : room.players) {
        proto::Player& entry = *out.add_players();
        entry.set_slot(player.slot);
        entry.set_name(player.name);
        entry.set_ready(player.ready);
        entry.set_away(player.away);
    }
    for (const OwnSeat& own : room.own_seats) {
        proto::OwnSeat& entry = *out.add_own_seats();
        entry.set_seat(own.seat);
        entry.set_slot(own.slot);
    }
}

RoomState read(const proto::RoomState& wire, Door& door) {
    RoomState room{.server_name = door.text(wire.server_name(), server_name_limit),
                   .spectators = wire.spectators(),
                   .owner = wire.owner()};
    SlotSet slots;
    for (const proto::Player& in : wire.players()) {
        const Slot slot = door.slot(in.slot());
        if (!door.require(!slots[slot])) break;
        slots.set(slot);
        room.players.push_back({slot, door.text(in.name(), name_limit), in.ready(), in.away()});
    }
    std::bitset<max_seats> seats;
    for (const proto::OwnSeat& in : wire.own_seats()) {
        const OwnSeat own{door.between<SeatId>(in.seat(), 0, max_seats - 1), door.slot(in.slot())};
        if (!door.require(!seats[own.seat] && slots[own.slot])) break;
        seats.set(own.seat);
        slots.reset(own.slot);
        room.own_seats.push_back(own);
    }
    return room;
}

void write(const MatchSettings& settings, proto::MatchSettings& wire) {
    wire.set_rule_set(number(settings.rule_set));
    if (settings.ice) wire.set_ice(number(*settings.ice));
    if (settings.team_size) wire.set_team_size(number(*settings.team_size));
    wire.set_periods(number(settings.periods));
    wire.set_period_seconds(number(settings.period_seconds));
    if (settings.overtime_seconds) wire.set_overtime_seconds(number(*settings.overtime_seconds));
    wire.set_home_goalie(number(settings.goalies.home));
    wire.set_away_goalie(number(settings.goalies.away));
    wire.set_home_bots(number(settings.bots.home));
    wire.set_away_bots(number(settings.bots.away));
}

// A choice from a later release reads as the last one known here. The tuning says what it means in play.
template <typename Enum>
Enum nearest_known(std::uint32_t wire) {
    return static_cast<Enum>(std::min<std::size_t>(wire, names_of<Enum>.size() - 1));
}

MatchSettings read(const proto::MatchSettings& wire, Door& door) {
    MatchSettings settings{
        .rule_set = nearest_known<RuleSet>(wire.rule_set()),
        .periods = door.between<int>(wire.periods(), 1, max_periods),
        .period_seconds = door.between<int>(wire.period_seconds(), 1, max_period_seconds),
        .goalies = {nearest_known<GoalieLevel>(wire.home_goalie()),
                    nearest_known<GoalieLevel>(wire.away_goalie())},
        .bots = {nearest_known<BotLevel>(wire.home_bots()), nearest_known<BotLevel>(wire.away_bots())}};
    if (wire.has_ice()) settings.ice = nearest_known<Ice>(wire.ice());
    if (wire.has_team_size()) settings.team_size = door.between<int>(wire.team_size(), 1, max_team_size);
    if (wire.has_overtime_seconds()) {
        settings.overtime_seconds = door.between<int>(wire.overtime_seconds(), 0, max_period_seconds);
    }
    return settings;
}

void write(MatchRules match, proto::ServerMessage& wire) {
    proto::MatchRules& out = *wire.mutable_match_rules();
    out.set_simulation_revision(match.revision);
    write(match.rules.match, *out.mutable_settings());
    for (const double* value : tuning_values(match.rules)) out.add_tuning(*value);
}

MatchRules read(const proto::MatchRules& wire, Door& door) {
    constexpr double largest_tuning = 1000;
    MatchRules match{.revision = wire.simulation_revision(),
                     .rules = make_rules(read(wire.settings(), door))};
    // An older server sends fewer values, and a newer one more.
    int index = 0;
    for (double* value : tuning_values(match.rules)) {
        if (index == wire.tuning_size()) break;
        *value = wire.tuning(index++);
        door.require(*value >= 0 && *value <= largest_tuning);
    }
    return match;
}

template <typename Proto, typename Message>
Bytes encode_as(const Message& message) {
    Proto wire;
    std::visit([&](const auto& kind) { write(kind, wire); }, message);
    return serialise(wire);
}

}  // namespace

Bytes encode(const ClientMessage& message) {
    return encode_as<proto::ClientMessage>(message);
}
Bytes encode(const ServerMessage& message) {
    return encode_as<proto::ServerMessage>(message);
}

std::optional<ClientMessage> decode_client_message(ByteView bytes) {
    Door door;
    const auto wire = door.parse<proto::ClientMessage>(bytes);
    ClientMessage message = Unknown{};
    if (wire.has_join()) message = read(wire.join(), door);
    if (wire.has_set_seats()) message = SetSeats{read(wire.set_seats().seats(), door)};
    if (wire.has_set_ready()) message = SetReady{wire.set_ready()};
    if (wire.has_set_paused()) message = SetPaused{wire.set_paused()};
    return door.admit(std::move(message));
}

std::optional<ServerMessage> decode_server_message(ByteView bytes) {
    Door door;
    const auto wire = door.parse<proto::ServerMessage>(bytes);
    ServerMessage message = Unknown{};
    if (wire.has_room_state()) message = read(wire.room_state(), door);
    if (wire.has_match_rules()) message = read(wire.match_rules(), door);
    if (wire.has_notice()) message = Notice{door.text(wire.notice(), notice_limit)};
    return door.admit(std::move(message));
}

}  // namespace bankshot
