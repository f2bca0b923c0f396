#include <algorithm>

#include "common/wire/scoresheet.hpp"
#include "common/wire/stored_world.hpp"
#include "common/wire/validator.hpp"
#include "proto/saved_room.pb.h"
#include "server/room/room.hpp"

namespace bankshot {
namespace {

constexpr std::uint32_t saved_room_version = 1;

std::string as_field(const Bytes& bytes) {
    return {bytes.begin(), bytes.end()};
}

ByteView as_bytes(const std::string& field) {
    return {reinterpret_cast<const std::uint8_t*>(field.data()), field.size()};
}

template <typename Settings>
Settings read_settings(const std::string& field, Validator& validator) {
    const auto settings = load_settings<Settings>(as_bytes(field));
    validator.require(settings.has_value());
    return settings.value_or(Settings{});
}

void write_member(MemberId id, const Member& member, proto::SavedRoom::Member& wire) {
    wire.set_id(id);
    wire.set_token(member.token);
    wire.set_address(member.peer.address);
    wire.set_key(member.peer.key);
    wire.set_ready(member.ready);
    wire.set_muted(member.muted);
    wire.set_hosts(member.peer.hosts);
    wire.set_transport(static_cast<std::uint32_t>(member.peer.transport));
    for (const auto& [seat, name] : member.names) {
        proto::SavedRoom::Name& out = *wire.add_names();
        out.set_seat(seat);
        out.set_wished(name.wished);
        out.set_given(name.given);
        out.set_person(name.person);
        if (name.number) out.set_number(*name.number);
    }
}

Member read_member(const proto::SavedRoom::Member& wire, Validator& validator) {
    Member member{.peer = {.address = validator.text(wire.address(), server_name_limit),
                           .transport = wire.transport() < transport_names.size()
                                            ? static_cast<TransportKind>(wire.transport())
                                            : TransportKind::Enet,
                           .key = wire.key(),
                           .hosts = wire.hosts()},
                  .connected = false,
                  .returning = true,
                  .token = validator.secret(wire.token()),
                  .ready = wire.ready(),
                  .muted = wire.muted()};
    for (const proto::SavedRoom::Name& name : wire.names()) {
        member.names[validator.seat(name.seat())] = {validator.text(name.wished(), name_limit),
                                                     validator.text(name.given(), name_limit), name.person(),
                                                     validator.shirt_number(name)};
    }
    validator.require(member.token.find_first_not_of("0123456789abcdef") == std::string::npos);
    validator.require(!member.token.empty() && !member.names.empty());
    // Release 2 let guests in with no key. Nobody can prove a guest's ID, so only the token brings one back.
    if (member.peer.key == no_person && !member.names.empty())
        member.peer.key = member.names.begin()->second.person | guest_bit;
    return member;
}

void write_tonight_row(const Leaderboard::Row& row, proto::SavedRoom::TonightRow& wire) {
    wire.set_person(row.person);
    wire.set_name(row.totals.name);
    wire.set_played(row.totals.played);
    wire.set_wins(row.totals.wins);
    wire.set_goals(row.totals.goals);
    wire.set_assists(row.totals.assists);
}

Leaderboard read_tonight(const proto::SavedRoom& wire, Validator& validator) {
    std::vector<Leaderboard::Row> rows;
    for (const proto::SavedRoom::TonightRow& row : wire.tonight()) {
        rows.push_back(
            {row.person(),
             {validator.text(row.name(), name_limit), row.played(), row.wins(), row.goals(), row.assists()}});
    }
    return Leaderboard{std::move(rows)};
}

void write_levels(PersonId person, const Handicaps::Entry& entry, proto::SavedRoom::Levels& wire) {
    wire.set_person(person);
    if (entry.levels.handicap) wire.set_handicap(*entry.levels.handicap);
    wire.set_bot_step(entry.levels.bot_step);
    if (entry.next) wire.set_next_handicap(*entry.next);
    wire.set_period_ticks(entry.period_ticks);
    wire.set_match_ticks(entry.match_ticks);
    wire.set_handicap_ticks(entry.handicap_ticks);
    wire.set_current(entry.current);
}

Handicaps::Entry read_levels(const proto::SavedRoom::Levels& wire) {
    const auto ticks = [](std::int32_t count) { return std::clamp(count, 0, INT32_MAX / 4); };
    Handicaps::Entry entry{
        .levels = Levels{wire.has_handicap() ? std::optional{wire.handicap()} : std::nullopt, wire.bot_step()}
                      .in_range(),
        .period_ticks = ticks(wire.period_ticks()),
        .match_ticks = ticks(wire.match_ticks()),
        .handicap_ticks = std::clamp<std::int64_t>(wire.handicap_ticks(), 0,
                                                   std::int64_t{max_handicap} * ticks(wire.match_ticks())),
        .current = wire.current()};
    if (wire.has_next_handicap()) entry.next = Levels{wire.next_handicap()}.in_range().handicap;
    return entry;
}

void write_next_match(const NextMatchPlanner::State& state, proto::SavedRoom::NextMatch& wire) {
    const auto count = [](int number) { return static_cast<std::uint32_t>(number); };
    for (const auto& [person, rests] : state.rotation.rests) {
        proto::SavedRoom::NextMatch::Rests& out = *wire.add_rests();
        out.set_person(person);
        out.set_count(count(rests.count));
        out.set_last_match(rests.last_match);
    }
    for (const auto& [pair, met] : state.rotation.meetings) {
        proto::SavedRoom::NextMatch::Meetings& out = *wire.add_meetings();
        out.set_one(pair.first);
        out.set_other(pair.second);
        out.set_with(count(met.with));
        out.set_against(count(met.against));
    }
    const Series& series = state.series;
    for (const PersonId person : series.teams.home) wire.add_home(person);
    for (const PersonId person : series.teams.away) wire.add_away(person);
    for (const PersonId person : series.unbeaten) wire.add_unbeaten(person);
    wire.set_home_wins(count(series.wins.home));
    wire.set_away_wins(count(series.wins.away));
    wire.set_wins_in_a_row(count(series.wins_in_a_row));
    if (state.winner) wire.set_home_won(state.winner == Team::Home);
    wire.set_carried_out(state.carried_out);
}

NextMatchPlanner::State read_next_match(const proto::SavedRoom::NextMatch& wire) {
    // More matches than a room sees, and few enough that no sum of them overflows.
    const auto count = [](std::uint32_t number) { return static_cast<int>(std::min(number, 100'000U)); };
    const auto people = [](const auto& list) { return std::vector<PersonId>(list.begin(), list.end()); };
    NextMatchPlanner::State state{.series = {.teams = {people(wire.home()), people(wire.away())},
                                             .wins = {count(wire.home_wins()), count(wire.away_wins())},
                                             .unbeaten = people(wire.unbeaten()),
                                             .wins_in_a_row = count(wire.wins_in_a_row())},
                                  .carried_out = wire.carried_out()};
    if (wire.has_home_won()) state.winner = wire.home_won() ? Team::Home : Team::Away;
    for (const proto::SavedRoom::NextMatch::Rests& rests : wire.rests())
        state.rotation.rests[rests.person()] = {count(rests.count()), rests.last_match()};
    for (const proto::SavedRoom::NextMatch::Meetings& met : wire.meetings())
        state.rotation.meetings[{met.one(), met.other()}] = {count(met.with()), count(met.against())};
    return state;
}

}  // namespace

Bytes Room::save() const {
    proto::SavedRoom wire;
    wire.set_version(saved_room_version);
    wire.set_settings(as_field(store_settings(rules().match)));
    wire.set_options(as_field(store_settings(config_->options)));
    wire.set_kits(as_field(store_settings(config_->kits)));
    wire.set_world(store_world(world()));
    for (const Bytes& part : encode_changes({}, match_->scorekeeper().timed_sheet()))
        wire.add_scoresheet(as_field(part));
    for (const auto& [id, member] : members()) {
        proto::SavedRoom::Member& out = *wire.add_members();
        write_member(id, member, out);
        out.set_reserved(seating().reserved.contains(id));
    }
    for (const Roster::Departed& one : lobby_->roster.departed()) {
        proto::SavedRoom::Departed& out = *wire.add_departed();
        out.set_id(one.id);
        out.set_person(one.person);
    }

    for (const Slot slot : seating().by_turn()) {
        const Seat& seat = *lobby_->seating.at(slot);
        proto::SavedRoom::Seat& out = *wire.add_seats();
        out.set_slot(slot);
        out.set_member(seat.member);
        out.set_seat(seat.id);
    }
    for (const auto& [member, seat] : seating().queue_order()) {
        proto::SavedRoom::Seat& out = *wire.add_queue();
        out.set_member(member);
        out.set_seat(seat);
    }
    for (const SeatHolder& holder : seating().benched_for_cup()) {
        proto::SavedRoom::Seat& out = *wire.add_benched_for_cup();
        out.set_member(holder.member);
        out.set_seat(holder.id);
    }
    write_next_match(lobby_->next_match.state, *wire.mutable_next_match());
    for (const MemberId id : lobby_->ownership.line()) wire.add_owners(id);
    for (const Leaderboard::Row& row : lobby_->leaderboard.rows())
        write_tonight_row(row, *wire.add_tonight());
    if (const auto asker = control_->pause.asked_by()) wire.set_paused_by(*asker);
    wire.set_countdown_held(control_->countdown.held());
    wire.set_countdown_started(control_->countdown.started());
    for (const auto& [person, entry] : lobby_->handicaps.entries())
        write_levels(person, entry, *wire.add_levels());
    const CupHandicaps& cup = control_->cup_handicaps;
    wire.set_handicaps_cup(cup.cup);
    wire.set_handicaps_lined_up(cup.lined_up);
    wire.set_handicaps_waiting(static_cast<std::uint32_t>(cup.waiting));
    if (const auto& fixture = config_->fixture) {
        wire.mutable_fixture()->set_cup(fixture->cup);
        wire.mutable_fixture()->set_number(static_cast<std::uint32_t>(fixture->number));
    }
    return serialise(wire);
}

std::optional<Room> Room::restore(RoomConfig config, ByteView saved) {
    proto::SavedRoom wire;
    if (!wire.ParseFromArray(saved.data(), static_cast<int>(saved.size())) ||
        wire.version() != saved_room_version)
        return std::nullopt;
    Validator validator;
    const auto stored = restore_world(wire.world());
    if (!stored) return std::nullopt;
    const World& world = *stored;

    // A match is finished by the settings that it began with, and by this release's tuning for them.
    const RoomOptions fixed = config.options;
    const bool keeps_settings = !config.welcome.fixed_rules || world.match.phase != Phase::WarmUp;
    if (keeps_settings)
        config.rules.rules = make_rules(read_settings<MatchSettings>(wire.settings(), validator));
    config.options = read_settings<RoomOptions>(wire.options(), validator);
    if (config.welcome.fixed_rules) {
        config.options.spectator_delay_s = fixed.spectator_delay_s;
        config.options.max_spectators = fixed.max_spectators;
    }
    config.kits = read_settings<Kits>(wire.kits(), validator);
    config.fixture.reset();
    if (wire.has_fixture()) config.fixture = FixtureId{wire.fixture().cup(), wire.fixture().number()};

    Room room{config};
    Lobby& lobby = room.lobby();
    MatchControl& control = room.control();
    Scoresheet sheet;
    for (const std::string& part : wire.scoresheet()) validator.require(apply_change(sheet, as_bytes(part)));
    room.match_->restore(world, std::move(sheet));
    lobby.leaderboard = read_tonight(wire, validator);
    for (const proto::SavedRoom::Member& member : wire.members()) {
        lobby.roster.restore(member.id(), read_member(member, validator));
        if (member.reserved()) lobby.seating.reserved.insert(member.id());
    }
    std::set<MemberId> departed;
    for (const proto::SavedRoom::Departed& one : wire.departed()) {
        validator.require(!room.members().contains(one.id()) && departed.insert(one.id()).second);
        lobby.roster.restore({one.id(), one.person()});
    }
    for (const proto::SavedRoom::Seat& in : wire.seats()) {
        const SeatHolder holder{in.member(), validator.seat(in.seat())};
        const auto member = room.members().find(holder.member);
        if (member == room.members().end() || !member->second.names.contains(holder.id) ||
            lobby.seating.find(holder.member, holder.id))
            return std::nullopt;
        Seat& seat = lobby.seating.restore(validator.slot(in.slot()), holder);
        seat.dropped_at = lobby.now();
        if (in.reserved()) lobby.seating.reserved.insert(holder.member);
    }
    std::vector<Seating::SeatKey> queue;
    for (const proto::SavedRoom::Seat& in : wire.queue())
        queue.emplace_back(in.member(), validator.seat(in.seat()));
    lobby.seating.restore_queue_order(std::move(queue));
    for (const proto::SavedRoom::Seat& in : wire.benched_for_cup())
        lobby.seating.bench_for_cup({in.member(), validator.seat(in.seat())});
    lobby.next_match.state = read_next_match(wire.next_match());
    for (const MemberId id : wire.owners()) {
        if (room.members().contains(id) || departed.contains(id)) lobby.ownership.enrol(id);
        if (departed.contains(id)) lobby.ownership.note_departure(id, lobby.now());
    }
    for (const proto::SavedRoom::Levels& levels : wire.levels())
        lobby.handicaps.restore(levels.person(), read_levels(levels));
    validator.require(wire.handicaps_waiting() < names_of<HandicapMode>.size());
    if (keeps_settings)
        control.cup_handicaps = {wire.handicaps_cup(), wire.handicaps_lined_up(),
                                 static_cast<HandicapMode>(wire.handicaps_waiting())};
    if (!validator.sound()) return std::nullopt;

    lobby.seating.fit_to_settings();
    if (wire.countdown_held()) control.countdown.hold();
    if (wire.countdown_started()) control.countdown.start();
    if (wire.has_paused_by()) control.pause.pause(wire.paused_by());
    control.pause.wait_for_return();
    room.match_->record({}, view_of(room.config(), lobby, control));
    return room;
}

}  // namespace bankshot
