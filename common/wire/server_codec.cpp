#include <bitset>

#include "common/wire/kit.hpp"
#include "common/wire/league_codec.hpp"
#include "common/wire/messages.hpp"
#include "common/wire/settings_codec.hpp"

// The control messages that a server sends.
namespace bankshot {
namespace {

using WireOnlookers = google::protobuf::RepeatedPtrField<proto::ListedSpectator>;

// Above any real count or countdown, and far below overflow.
constexpr std::int64_t largest_count = 1'000'000;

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
    write_settings(room.options, *out.mutable_options());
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
        .options = read_settings(wire.options(), validator),
        .pause = wire.pause() > number(Pause::Resuming) ? Pause::ByOwner : static_cast<Pause>(wire.pause()),
        .pause_seconds = read_count(wire.pause_seconds(), validator),
        .countdown_held = wire.countdown_held()};
    SlotSet slots;
    for (const proto::Player& in : wire.players()) {
        const Slot slot = validator.slot(in.slot());
        if (!validator.require(!slots[slot])) break;
        slots.set(slot);
        room.players.push_back({slot, validator.text(in.name(), name_limit), in.ready(), in.away(),
                                in.member(), in.dropped(), validator.seat(in.seat()),
                                validator.shirt_number(in), in.reserved()});
    }
    std::bitset<max_seats> seats;
    for (const proto::OwnSeat& in : wire.own_seats()) {
        const OwnSeat own{validator.seat(in.seat()), validator.slot(in.slot())};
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

void write(const std::vector<ListedSpectator>& onlookers, WireOnlookers& wire) {
    for (const ListedSpectator& onlooker : onlookers) {
        proto::ListedSpectator& out = *wire.Add();
        out.set_member(onlooker.member);
        out.set_name(onlooker.name);
        out.set_seat(onlooker.seat);
    }
}

// A later release may list more names than this one has room to show.
std::vector<ListedSpectator> read(const WireOnlookers& wire, Validator& validator) {
    std::vector<ListedSpectator> onlookers;
    for (const proto::ListedSpectator& in : wire) {
        if (onlookers.size() < max_listed_names)
            onlookers.push_back(
                {in.member(), validator.text(in.name(), name_limit), validator.seat(in.seat())});
    }
    return onlookers;
}

void write(const SpectatorList& stands, proto::ServerMessage& wire) {
    proto::SpectatorList& out = *wire.mutable_stands();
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

void write(const TonightTable& standings, proto::ServerMessage& wire) {
    proto::TonightTable& rows = *wire.mutable_standings();
    for (const TonightRow& row : standings.rows) {
        proto::TonightRow& out = *rows.add_rows();
        out.set_name(row.name);
        out.set_played(row.played);
        out.set_wins(row.wins);
        out.set_goals(row.goals);
        out.set_assists(row.assists);
    }
}

TonightTable read(const proto::TonightTable& wire, Validator& validator) {
    TonightTable standings;
    for (const proto::TonightRow& in : wire.rows()) {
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
    write_settings(match.rules.match, *out.mutable_settings());
    for (const double* value : tuning_values(match.rules)) out.add_tuning(*value);
}

MatchRules read(const proto::MatchRules& wire, Validator& validator) {
    constexpr double largest_tuning = 1000;
    MatchRules match{.revision = wire.simulation_revision(),
                     .rules = make_rules(read_settings(wire.settings(), validator))};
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
void write(Unknown /*nothing*/, proto::ServerMessage& /*wire*/) {}

ServerMessage read(const proto::ServerMessage& wire, Validator& validator) {
    using Kind = proto::ServerMessage;
    switch (wire.kind_case()) {
        case Kind::kWelcome: return read(wire.welcome(), validator);
        case Kind::kRoomState: return read(wire.room_state(), validator);
        case Kind::kStands:
            return SpectatorList{read(wire.stands().queue(), validator),
                                 read(wire.stands().spectators(), validator), wire.stands().queue_length(),
                                 wire.stands().continues()};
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

}  // namespace

Bytes encode(const ServerMessage& message) {
    proto::ServerMessage wire;
    std::visit([&](const auto& kind) { write(kind, wire); }, message);
    return serialise(wire);
}

std::optional<ServerMessage> decode_server_message(ByteView bytes) {
    Validator validator;
    ServerMessage message = read(validator.parse<proto::ServerMessage>(bytes), validator);
    return validator.admit(std::move(message));
}

}  // namespace bankshot
