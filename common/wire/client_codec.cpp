#include <bitset>

#include "common/wire/kit.hpp"
#include "common/wire/league_codec.hpp"
#include "common/wire/messages.hpp"
#include "common/wire/settings_codec.hpp"

// The control messages that a client sends.
namespace bankshot {
namespace {

using WireSeats = google::protobuf::RepeatedPtrField<proto::SeatWish>;

void write(const std::vector<SeatWish>& seats, WireSeats& wire) {
    for (const SeatWish& seat : seats) {
        proto::SeatWish& out = *wire.Add();
        out.set_seat(seat.seat);
        out.set_name(seat.name);
        if (seat.team) out.set_team(number(*seat.team));
        out.set_away(seat.away);
        if (seat.number) out.set_number(*seat.number);
    }
}

std::vector<SeatWish> read(const WireSeats& wire, Validator& validator) {
    std::vector<SeatWish> seats;
    std::bitset<max_seats> taken;
    for (const proto::SeatWish& in : wire) {
        const auto seat = validator.seat(in.seat());
        if (!validator.require(!taken[seat])) break;
        taken.set(seat);
        seats.push_back({.seat = seat,
                         .name = validator.text(in.name(), name_limit),
                         .team = in.has_team() ? std::optional{validator.team(in.team())} : std::nullopt,
                         .away = in.away(),
                         .number = validator.shirt_number(in)});
    }
    return seats;
}

void write(const Join& join, proto::ClientMessage& wire) {
    proto::Join& out = *wire.mutable_join();
    out.set_room(join.room);
    out.set_password(join.password);
    write(join.seats, *out.mutable_seats());
    out.set_name(join.name);
    out.set_token(join.token);
    out.set_reconnecting(join.reconnecting);
    out.set_host_secret(join.host_secret);
    if (join.proof) {
        out.mutable_proof()->set_key(join.proof->key.data(), join.proof->key.size());
        out.mutable_proof()->set_signature(join.proof->signature.data(), join.proof->signature.size());
    }
    if (!join.open) return;
    out.mutable_open()->set_listed(join.open->listed);
    out.mutable_open()->set_password(join.open->password);
    out.mutable_open()->set_or_enter(join.open->or_enter);
}

Join read(const proto::Join& wire, Validator& validator) {
    Join join{.room = validator.text(wire.room(), name_limit),
              .password = validator.secret(wire.password()),
              .seats = read(wire.seats(), validator),
              .name = validator.text(wire.name(), name_limit),
              .token = validator.secret(wire.token()),
              .reconnecting = wire.reconnecting(),
              .host_secret = validator.secret(wire.host_secret())};
    if (wire.has_proof())
        join.proof = {validator.array<PublicKey>(wire.proof().key()),
                      validator.array<Signature>(wire.proof().signature())};
    if (wire.has_open())
        join.open = {wire.open().listed(), validator.secret(wire.open().password()), wire.open().or_enter()};
    return join;
}

void write(const SetSeats& set, proto::ClientMessage& wire) {
    write(set.seats, *wire.mutable_set_seats()->mutable_seats());
}
void write(SetReady set, proto::ClientMessage& wire) {
    wire.set_set_ready(set.ready);
}
void write(const Say& say, proto::ClientMessage& wire) {
    wire.mutable_say()->set_text(say.text);
    wire.mutable_say()->set_team_only(say.team_only);
    wire.mutable_say()->set_seat(say.seat);
}
void write(CallVote call, proto::ClientMessage& wire) {
    wire.set_call_vote(call.member);
}
void write(CastVote vote, proto::ClientMessage& wire) {
    wire.set_cast_vote(vote.yes);
}
void write(SetPaused set, proto::ClientMessage& wire) {
    wire.set_set_paused(set.paused);
}
void write(const SetMatch& set, proto::ClientMessage& wire) {
    write_settings(set.settings, *wire.mutable_set_match());
}
void write(const SetOptions& set, proto::ClientMessage& wire) {
    write_settings(set.options, *wire.mutable_set_options());
}
void write(OwnersCall call, proto::ClientMessage& wire) {
    wire.set_owners_call(number(call));
}
void write(const Kick& kick, proto::ClientMessage& wire) {
    wire.mutable_kick()->set_member(kick.member);
    wire.mutable_kick()->set_reason(kick.reason);
}
void write(const MoveSeat& move, proto::ClientMessage& wire) {
    proto::MoveSeat& out = *wire.mutable_move_seat();
    out.set_member(move.member);
    out.set_seat(move.seat);
    if (move.team) out.set_team(number(*move.team));
}
void write(HandOver heir, proto::ClientMessage& wire) {
    wire.set_hand_over(heir.member);
}
void write(ReserveSeats reserve, proto::ClientMessage& wire) {
    wire.mutable_reserve_seats()->set_member(reserve.member);
    wire.mutable_reserve_seats()->set_reserved(reserve.reserved);
}
void write(const SetKits& set, proto::ClientMessage& wire) {
    write_kits(set.kits, *wire.mutable_set_kits());
}
void write(const AdminLogin& login, proto::ClientMessage& wire) {
    wire.set_admin_login(login.password);
}
void write(const AdminCommand& command, proto::ClientMessage& wire) {
    wire.set_admin_command(command.line);
}
void write(const CupRequest& request, proto::ClientMessage& wire) {
    write_league(request, *wire.mutable_cup_request());
}
void write(Unknown /*nothing*/, proto::ClientMessage& /*wire*/) {}

ClientMessage read(const proto::ClientMessage& wire, Validator& validator) {
    using Kind = proto::ClientMessage;
    switch (wire.kind_case()) {
        case Kind::kJoin: return read(wire.join(), validator);
        case Kind::kSetSeats: return SetSeats{read(wire.set_seats().seats(), validator)};
        case Kind::kSetReady: return SetReady{wire.set_ready()};
        case Kind::kSay:
            return Say{validator.text(wire.say().text(), chat_limit), wire.say().team_only(),
                       validator.seat(wire.say().seat())};
        case Kind::kCallVote: return CallVote{wire.call_vote()};
        case Kind::kCastVote: return CastVote{wire.cast_vote()};
        case Kind::kSetPaused: return SetPaused{wire.set_paused()};
        case Kind::kSetMatch: return SetMatch{read_settings(wire.set_match(), validator)};
        case Kind::kSetOptions: return SetOptions{read_settings(wire.set_options(), validator)};
        case Kind::kOwnersCall:
            if (wire.owners_call() > number(OwnersCall::CancelCountdown)) break;
            return static_cast<OwnersCall>(wire.owners_call());
        case Kind::kKick: return Kick{wire.kick().member(), validator.text(wire.kick().reason(), chat_limit)};
        case Kind::kMoveSeat: {
            const proto::MoveSeat& move = wire.move_seat();
            return MoveSeat{move.member(), validator.seat(move.seat()),
                            move.has_team() ? std::optional{validator.team(move.team())} : std::nullopt};
        }
        case Kind::kHandOver: return HandOver{wire.hand_over()};
        case Kind::kReserveSeats:
            return ReserveSeats{wire.reserve_seats().member(), wire.reserve_seats().reserved()};
        case Kind::kSetKits: return SetKits{read_kits(wire.set_kits(), validator)};
        case Kind::kAdminLogin: return AdminLogin{validator.secret(wire.admin_login())};
        case Kind::kAdminCommand: return AdminCommand{validator.text(wire.admin_command(), chat_limit)};
        case Kind::kCupRequest:
            if (wire.cup_request().action() > number(CupRequest::Action::NewCup)) break;
            return read_league(wire.cup_request(), validator);
        case Kind::KIND_NOT_SET: break;
    }
    return Unknown{};
}

}  // namespace

Bytes encode(const ClientMessage& message) {
    proto::ClientMessage wire;
    std::visit([&](const auto& kind) { write(kind, wire); }, message);
    return serialise(wire);
}

std::optional<ClientMessage> decode_client_message(ByteView bytes) {
    Validator validator;
    ClientMessage message = read(validator.parse<proto::ClientMessage>(bytes), validator);
    return validator.admit(std::move(message));
}

}  // namespace bankshot
