#include "common/wire/messages.hpp"

#include <algorithm>
#include <bitset>

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

#include "common/wire/kit.hpp"
#include "common/wire/league_codec.hpp"
#include "common/wire/validator.hpp"
#include "proto/control.pb.h"

namespace bankshot {
namespace {

using WireSeats = google::protobuf::RepeatedPtrField<proto::SeatWish>;
using WireOnlookers = google::protobuf::RepeatedPtrField<proto::Onlooker>;

// Above any real count or countdown, and far below overflow.
constexpr std::int64_t largest_count = 1'000'000;

SeatId read_seat(std::uint32_t wire, Validator& validator) {
    return validator.between<SeatId>(wire, 0, max_seats - 1);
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
    wire.set_mode(number(settings.mode));
    if (settings.score_limit) wire.set_score_limit(number(*settings.score_limit));
    wire.set_tie(number(settings.tie));
    wire.set_no_timers(!settings.timers);
}

// A choice from a later release reads as the last one known here. The tuning says what it means in play.
template <typename Enum>
Enum nearest_known(std::uint32_t wire) {
    return static_cast<Enum>(std::min<std::size_t>(wire, names_of<Enum>.size() - 1));
}

MatchSettings read(const proto::MatchSettings& wire, Validator& validator) {
    MatchSettings settings{
        .rule_set = nearest_known<RuleSet>(wire.rule_set()),
        .periods = validator.between<int>(wire.periods(), 1, max_periods),
        .period_seconds = validator.between<int>(wire.period_seconds(), 1, max_period_seconds),
        .goalies = {nearest_known<GoalieLevel>(wire.home_goalie()),
                    nearest_known<GoalieLevel>(wire.away_goalie())},
        .bots = {nearest_known<BotLevel>(wire.home_bots()), nearest_known<BotLevel>(wire.away_bots())},
        .mode = nearest_known<GameMode>(wire.mode()),
        .tie = nearest_known<TieBreak>(wire.tie()),
        .timers = !wire.no_timers()};
    if (wire.has_score_limit())
        settings.score_limit = validator.between<int>(wire.score_limit(), 1, max_score_limit);
    if (wire.has_ice()) settings.ice = nearest_known<Ice>(wire.ice());
    if (wire.has_team_size()) settings.team_size = validator.between<int>(wire.team_size(), 1, max_team_size);
    if (wire.has_overtime_seconds()) {
        settings.overtime_seconds = validator.between<int>(wire.overtime_seconds(), 0, max_period_seconds);
    }
    return settings;
}

void write(const RoomOptions& options, proto::RoomOptions& wire) {
    wire.set_teams_locked(options.teams_locked);
    wire.set_people_at_home(options.people_at_home);
    wire.set_pause_for_dropped(options.pause_for_dropped);
    if (options.max_spectators) wire.set_max_spectators(*options.max_spectators);
    wire.set_spectator_delay_s(number(options.spectator_delay_s));
    wire.set_owner_starts(options.owner_starts);
    wire.set_no_rotation(options.no_rotation);
}

RoomOptions read(const proto::RoomOptions& wire, Validator& validator) {
    return {.teams_locked = wire.teams_locked(),
            .people_at_home = wire.people_at_home(),
            .pause_for_dropped = wire.pause_for_dropped(),
            .max_spectators = wire.has_max_spectators() ? std::optional{wire.max_spectators()} : std::nullopt,
            .spectator_delay_s = validator.between<int>(wire.spectator_delay_s(), 0, max_spectator_delay_s),
            .owner_starts = wire.owner_starts(),
            .no_rotation = wire.no_rotation()};
}

void write(Unknown /*nothing*/, google::protobuf::MessageLite& /*wire*/) {}

// From the client.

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
        const auto seat = read_seat(in.seat(), validator);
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
    write(set.settings, *wire.mutable_set_match());
}
void write(const SetOptions& set, proto::ClientMessage& wire) {
    write(set.options, *wire.mutable_set_options());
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

ClientMessage read(const proto::ClientMessage& wire, Validator& validator) {
    using Kind = proto::ClientMessage;
    switch (wire.kind_case()) {
        case Kind::kJoin: return read(wire.join(), validator);
        case Kind::kSetSeats: return SetSeats{read(wire.set_seats().seats(), validator)};
        case Kind::kSetReady: return SetReady{wire.set_ready()};
        case Kind::kSay:
            return Say{validator.text(wire.say().text(), chat_limit), wire.say().team_only(),
                       read_seat(wire.say().seat(), validator)};
        case Kind::kCallVote: return CallVote{wire.call_vote()};
        case Kind::kCastVote: return CastVote{wire.cast_vote()};
        case Kind::kSetPaused: return SetPaused{wire.set_paused()};
        case Kind::kSetMatch: return SetMatch{read(wire.set_match(), validator)};
        case Kind::kSetOptions: return SetOptions{read(wire.set_options(), validator)};
        case Kind::kOwnersCall:
            if (wire.owners_call() > number(OwnersCall::CancelCountdown)) break;
            return static_cast<OwnersCall>(wire.owners_call());
        case Kind::kKick: return Kick{wire.kick().member(), validator.text(wire.kick().reason(), chat_limit)};
        case Kind::kMoveSeat: {
            const proto::MoveSeat& move = wire.move_seat();
            return MoveSeat{move.member(), read_seat(move.seat(), validator),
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

// From the server.

int read_count(std::uint32_t wire, Validator& validator) {
    return validator.between<int>(wire, 0, largest_count);
}

void write(const Welcome& welcome, proto::ServerMessage& wire) {
    proto::Welcome& out = *wire.mutable_welcome();
    out.set_server_name(welcome.server_name);
    out.set_room(welcome.room);
    out.set_listed(welcome.listed);
    out.set_has_password(welcome.has_password);
    out.set_fixed_rules(welcome.fixed_rules);
    out.set_member(welcome.member);
    out.set_token(welcome.token);
}

Welcome read(const proto::Welcome& wire, Validator& validator) {
    // The client stores the token as text.
    validator.require(wire.token().find_first_not_of("0123456789abcdef") == std::string::npos);
    return {.server_name = validator.text(wire.server_name(), server_name_limit),
            .room = validator.text(wire.room(), name_limit),
            .listed = wire.listed(),
            .has_password = wire.has_password(),
            .fixed_rules = wire.fixed_rules(),
            .member = wire.member(),
            .token = validator.secret(wire.token())};
}

void write(const RoomState& room, proto::ServerMessage& wire) {
    proto::RoomState& out = *wire.mutable_room_state();
    for (const Player& player : room.players) {
        proto::Player& entry = *out.add_players();
        entry.set_slot(player.slot);
        entry.set_name(player.name);
        entry.set_ready(player.ready);
        entry.set_away(player.away);
        entry.set_member(player.member);
        entry.set_dropped(player.dropped);
        entry.set_seat(player.seat);
        if (player.number) entry.set_number(*player.number);
        entry.set_reserved(player.reserved);
    }
    out.set_spectators(room.spectators);
    for (const OwnSeat& own : room.own_seats) {
        proto::OwnSeat& entry = *out.add_own_seats();
        entry.set_seat(own.seat);
        entry.set_slot(own.slot);
    }
    out.set_owner(room.owner);
    if (room.owner_member) out.set_owner_member(*room.owner_member);
    write(room.options, *out.mutable_options());
    out.set_pause(number(room.pause));
    out.set_pause_seconds(number(room.pause_seconds));
    if (room.queue_place) out.set_queue_place(number(*room.queue_place));
    if (room.idle_seconds_left) out.set_idle_seconds_left(number(*room.idle_seconds_left));
    out.set_countdown_held(room.countdown_held);
    if (room.host_member) out.set_host_member(*room.host_member);
    if (!room.vote) return;
    proto::VoteState& vote = *out.mutable_vote();
    vote.set_target(room.vote->target);
    vote.set_name(room.vote->name);
    vote.set_yes(number(room.vote->yes));
    vote.set_needed(number(room.vote->needed));
    vote.set_seconds_left(number(room.vote->seconds_left));
    vote.set_may_vote(room.vote->may_vote);
}

RoomState read(const proto::RoomState& wire, Validator& validator) {
    RoomState room{
        .spectators = wire.spectators(),
        .owner = wire.owner(),
        .options = read(wire.options(), validator),
        .pause = wire.pause() > number(Pause::Resuming) ? Pause::ByOwner : static_cast<Pause>(wire.pause()),
        .pause_seconds = read_count(wire.pause_seconds(), validator),
        .countdown_held = wire.countdown_held()};
    SlotSet slots;
    for (const proto::Player& in : wire.players()) {
        const Slot slot = validator.slot(in.slot());
        if (!validator.require(!slots[slot])) break;
        slots.set(slot);
        room.players.push_back({slot, validator.text(in.name(), name_limit), in.ready(), in.away(),
                                in.member(), in.dropped(), read_seat(in.seat(), validator),
                                validator.shirt_number(in), in.reserved()});
    }
    std::bitset<max_seats> seats;
    for (const proto::OwnSeat& in : wire.own_seats()) {
        const OwnSeat own{read_seat(in.seat(), validator), validator.slot(in.slot())};
        if (!validator.require(!seats[own.seat] && slots[own.slot])) break;
        seats.set(own.seat);
        slots.reset(own.slot);
        room.own_seats.push_back(own);
    }
    if (wire.has_owner_member()) room.owner_member = wire.owner_member();
    if (wire.has_host_member()) room.host_member = wire.host_member();
    if (wire.has_queue_place()) room.queue_place = read_count(wire.queue_place(), validator);
    if (wire.has_idle_seconds_left())
        room.idle_seconds_left = read_count(wire.idle_seconds_left(), validator);
    if (const proto::VoteState& vote = wire.vote(); wire.has_vote()) {
        room.vote = {vote.target(),
                     validator.text(vote.name(), name_limit),
                     read_count(vote.yes(), validator),
                     read_count(vote.needed(), validator),
                     read_count(vote.seconds_left(), validator),
                     vote.may_vote()};
    }
    return room;
}

void write(const std::vector<Onlooker>& onlookers, WireOnlookers& wire) {
    for (const Onlooker& onlooker : onlookers) {
        proto::Onlooker& out = *wire.Add();
        out.set_member(onlooker.member);
        out.set_name(onlooker.name);
        out.set_seat(onlooker.seat);
    }
}

// A later release may list more names than this one has room to show.
std::vector<Onlooker> read(const WireOnlookers& wire, Validator& validator) {
    std::vector<Onlooker> onlookers;
    for (const proto::Onlooker& in : wire) {
        if (onlookers.size() < max_listed_names)
            onlookers.push_back(
                {in.member(), validator.text(in.name(), name_limit), read_seat(in.seat(), validator)});
    }
    return onlookers;
}

void write(const Stands& stands, proto::ServerMessage& wire) {
    proto::Stands& out = *wire.mutable_stands();
    write(stands.queue, *out.mutable_queue());
    write(stands.spectators, *out.mutable_spectators());
    out.set_queue_length(stands.queue_length);
    out.set_continues(stands.continues);
}

void write(const Pings& pings, proto::ServerMessage& wire) {
    wire.mutable_pings()->mutable_ms()->Add(pings.ms.begin(), pings.ms.end());
}

Pings read(const proto::Pings& wire, Validator& validator) {
    Pings pings;
    for (Slot slot = 0; slot < slot_count && slot < wire.ms_size(); ++slot)
        pings.ms[slot] = validator.between<std::uint16_t>(wire.ms(slot), 0, UINT16_MAX);
    return pings;
}

void write(const Standings& standings, proto::ServerMessage& wire) {
    proto::Standings& rows = *wire.mutable_standings();
    for (const Standing& row : standings.rows) {
        proto::Standing& out = *rows.add_rows();
        out.set_name(row.name);
        out.set_played(row.played);
        out.set_wins(row.wins);
        out.set_goals(row.goals);
        out.set_assists(row.assists);
    }
}

Standings read(const proto::Standings& wire, Validator& validator) {
    Standings standings;
    for (const proto::Standing& in : wire.rows()) {
        if (standings.rows.size() < max_listed_names)
            standings.rows.push_back(
                {validator.text(in.name(), name_limit), in.played(), in.wins(), in.goals(), in.assists()});
    }
    return standings;
}

void write(const ChatLine& line, proto::ServerMessage& wire) {
    proto::ChatLine& out = *wire.mutable_chat_line();
    out.set_kind(number(line.kind));
    out.set_member(line.member);
    out.set_name(line.name);
    if (line.team) out.set_team(number(*line.team));
    out.set_text(line.text);
}

ChatLine read(const proto::ChatLine& wire, Validator& validator) {
    return {
        .kind = wire.kind() > number(ChatKind::Admin) ? ChatKind::System : static_cast<ChatKind>(wire.kind()),
        .member = wire.member(),
        .name = validator.text(wire.name(), name_limit),
        .team = wire.has_team() ? std::optional{validator.team(wire.team())} : std::nullopt,
        .text = validator.text(wire.text(), notice_limit)};
}

void write(MatchRules match, proto::ServerMessage& wire) {
    proto::MatchRules& out = *wire.mutable_match_rules();
    out.set_simulation_revision(match.revision);
    write(match.rules.match, *out.mutable_settings());
    for (const double* value : tuning_values(match.rules)) out.add_tuning(*value);
}

MatchRules read(const proto::MatchRules& wire, Validator& validator) {
    constexpr double largest_tuning = 1000;
    MatchRules match{.revision = wire.simulation_revision(),
                     .rules = make_rules(read(wire.settings(), validator))};
    // An older server sends fewer values, and a newer one more.
    int index = 0;
    for (double* value : tuning_values(match.rules)) {
        if (index == wire.tuning_size()) break;
        *value = wire.tuning(index++);
        validator.require(*value >= 0 && *value <= largest_tuning);
    }
    return match;
}

void write(const ScoresheetPart& part, proto::ServerMessage& wire) {
    wire.mutable_scoresheet_part()->assign(part.change.begin(), part.change.end());
}
void write(const Notice& notice, proto::ServerMessage& wire) {
    wire.set_notice(notice.text);
}
void write(const Dismissal& dismissal, proto::ServerMessage& wire) {
    wire.set_dismissal(dismissal.reason);
}
void write(const Kits& kits, proto::ServerMessage& wire) {
    write_kits(kits, *wire.mutable_kits());
}
void write(const SeasonTable& table, proto::ServerMessage& wire) {
    write_league(table, *wire.mutable_season_table());
}
void write(const CupProgress& progress, proto::ServerMessage& wire) {
    write_league(progress, *wire.mutable_cup_progress());
}
void write(const CupEntry& entry, proto::ServerMessage& wire) {
    write_league(entry, *wire.mutable_cup_entry());
}

ServerMessage read(const proto::ServerMessage& wire, Validator& validator) {
    using Kind = proto::ServerMessage;
    switch (wire.kind_case()) {
        case Kind::kWelcome: return read(wire.welcome(), validator);
        case Kind::kRoomState: return read(wire.room_state(), validator);
        case Kind::kStands:
            return Stands{read(wire.stands().queue(), validator), read(wire.stands().spectators(), validator),
                          wire.stands().queue_length(), wire.stands().continues()};
        case Kind::kPings: return read(wire.pings(), validator);
        case Kind::kStandings: return read(wire.standings(), validator);
        case Kind::kChatLine: return read(wire.chat_line(), validator);
        case Kind::kMatchRules: return read(wire.match_rules(), validator);
        case Kind::kScoresheetPart:
            return ScoresheetPart{{wire.scoresheet_part().begin(), wire.scoresheet_part().end()}};
        case Kind::kNotice: return Notice{validator.text(wire.notice(), notice_limit)};
        case Kind::kKits: return read_kits(wire.kits(), validator);
        case Kind::kSeasonTable: return read_league(wire.season_table(), validator);
        case Kind::kCupProgress: return read_league(wire.cup_progress(), validator);
        case Kind::kCupEntry: return read_league(wire.cup_entry(), validator);
        case Kind::kDismissal: return Dismissal{validator.text(wire.dismissal(), notice_limit)};
        case Kind::KIND_NOT_SET: break;
    }
    return Unknown{};
}

template <typename Proto, typename Message>
Bytes encode_as(const Message& message) {
    Proto wire;
    std::visit([&](const auto& kind) { write(kind, wire); }, message);
    return serialise(wire);
}

// Works on the encoded fields, so that a new one is merged without a line here.
template <typename Proto, typename Value>
Value merge_fields(const Value& current, const Value& wanted, std::uint32_t known_fields) {
    using google::protobuf::internal::WireFormatLite;
    Bytes merged;
    for (const bool known : {true, false}) {
        Proto wire;
        write(known ? wanted : current, wire);
        const Bytes bytes = serialise(wire);
        google::protobuf::io::CodedInputStream fields{bytes.data(), static_cast<int>(bytes.size())};
        for (auto start = bytes.begin(); start != bytes.end();) {
            const std::uint32_t tag = fields.ReadTag();
            if (!WireFormatLite::SkipField(&fields, tag)) break;
            const auto end = bytes.begin() + fields.CurrentPosition();
            if ((number(WireFormatLite::GetTagFieldNumber(tag)) <= known_fields) == known)
                merged.insert(merged.end(), start, end);
            start = end;
        }
    }
    Validator validator;
    return read(validator.parse<Proto>(merged), validator);
}

}  // namespace

MatchSettings merge_known_fields(const MatchSettings& current, const MatchSettings& wanted,
                                 std::uint32_t known_fields) {
    return merge_fields<proto::MatchSettings>(current, wanted, known_fields);
}

RoomOptions merge_known_fields(const RoomOptions& current, const RoomOptions& wanted,
                               std::uint32_t known_fields) {
    return merge_fields<proto::RoomOptions>(current, wanted, known_fields);
}

Bytes encode(const ClientMessage& message) {
    return encode_as<proto::ClientMessage>(message);
}
Bytes encode(const ServerMessage& message) {
    return encode_as<proto::ServerMessage>(message);
}

std::optional<ClientMessage> decode_client_message(ByteView bytes) {
    Validator validator;
    ClientMessage message = read(validator.parse<proto::ClientMessage>(bytes), validator);
    return validator.admit(std::move(message));
}

std::optional<ServerMessage> decode_server_message(ByteView bytes) {
    Validator validator;
    ServerMessage message = read(validator.parse<proto::ServerMessage>(bytes), validator);
    return validator.admit(std::move(message));
}

}  // namespace bankshot
