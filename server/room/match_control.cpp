#include "server/room/match_control.hpp"

#include <algorithm>
#include <utility>

#include "common/game/referee.hpp"
#include "common/physics/dice.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

// A break for pizza. After that a pause holds up nobody else, even someone who is only watching.
constexpr double max_pause_seconds = 300;

// Short, so that those who wait for their turn do not wait long.
constexpr MatchSettings duel{.team_size = 1, .periods = 1, .period_seconds = 240, .score_limit = 5};

MatchSettings with_length_of(const MatchSettings& model, MatchSettings settings) {
    settings.periods = model.periods;
    settings.period_seconds = model.period_seconds;
    settings.score_limit = model.score_limit;
    return settings;
}

}  // namespace

void MatchControl::tick() {
    keep_owner();
    keep_pause();
    if (match_.world.match.phase == Phase::WarmUp) {
        fit_rules();
        count_down();
    }
    // Bots that stand in for a cup's team play alike against every other team.
    lobby_.handicaps.write_into(match_.world, config_.settings(), lobby_.seated_people(),
                                !cup_handicaps.lined_up);
}

void MatchControl::fit_rules() {
    MatchSettings settings = config_.settings();
    if (settings.rink == RinkSize::Auto) settings = fit_rink(settings, lobby_.seating.skaters_a_side());
    settings.handicaps =
        cup_handicaps.mode_for(config_.fixture.value_or(FixtureId{}).cup, settings.handicaps);
    if (settings == config_.settings()) return;
    const bool new_rink = on_small_rink(settings) != on_small_rink(config_.settings());
    config_.rules.rules = make_rules(settings);
    match_.dismiss_bots();
    if (!new_rink) return;
    // Nobody may be left outside the boards, but someone who keeps coming and going must not put off the
    // start.
    const std::int32_t ticks_left = match_.world.match.phase_ticks;
    begin_warm_up(match_.world, config_.rules.rules);
    match_.world.match.phase_ticks = ticks_left;
}

void MatchControl::keep_owner() {
    lobby_.ownership.note_waiting(waits_for_owner(), lobby_.roster, lobby_.now());
    const std::optional<MemberId> id = lobby_.owner();
    if (!id || pause.waits_for_return()) return;
    const std::optional<MemberId> before = std::exchange(announced_owner_, id);
    if (!before || before == id) return;
    const std::string& name = lobby_.roster.at(*id).name();
    lobby_.report(
        name + (lobby_.ownership.is_first(*id) ? " owns the room now." : " stands in as the room's owner."));
    if (lobby_.roster.is_connected(*before) && lobby_.ownership.is_ahead_of(*before, *id))
        lobby_.tell(*before, Notice{"You were idle, so " + name +
                                    " stands in. Press anything to have the room back."});
}

bool MatchControl::waits_for_owner() const {
    if (pause.state() == Pause::ByOwner || pause.state() == Pause::ForDropped) return true;
    const bool counting_down =
        match_.world.match.phase == Phase::WarmUp && match_.world.match.phase_ticks > 0;
    if (!match_.between_matches() || counting_down) return false;
    // Someone wants a match, and no countdown runs.
    return std::ranges::count(lobby_.seating.queue(), false, &SeatHolder::passed_over) > 0 ||
           std::ranges::any_of(lobby_.roster.members(), [](const auto& entry) { return entry.second.ready; });
}

void MatchControl::keep_pause() {
    if (const auto asker = pause.asked_by(); asker && !pause.waits_for_return()) {
        const auto lapsed = [&] {
            const double idle = seconds_between(lobby_.roster.at(*asker).last_active, lobby_.now());
            return winding_down_ ? idle > absent_owner_seconds
                                 : idle > max_pause_seconds && lobby_.roster.members().size() > 1;
        };
        // A pause does not outlast the one who asked for it.
        if (!lobby_.roster.is_connected(*asker) || lapsed()) resume();
    }
    pause.forget_all_but(lobby_.roster);
    std::set<MemberId> missing;
    if ((config_.options.pause_for_dropped && !match_.between_matches()) || pause.waits_for_return()) {
        for (const Slot slot : lobby_.seating.taken()) {
            const Seat& seat = *lobby_.seating.at(slot);
            if (seat.dropped_at || seconds_between(lobby_.roster.at(seat.member).last_heard, lobby_.now()) >
                                       max_player_silence_seconds)
                missing.insert(seat.member);
        }
    }
    pause.tick(missing);
    match_.world.match.paused = pause.state() != Pause::None;
}

void MatchControl::resume() {
    // Someone alone knows when they resume.
    const auto players = std::ranges::count_if(
        lobby_.roster.members(), [this](const auto& entry) { return lobby_.seating.plays(entry.first); });
    pause.resume(players > 1 && !match_.between_matches());
}

void MatchControl::count_down() {
    const std::set<MemberId> players = lobby_.connected_players();
    const auto ready =
        std::ranges::count_if(players, [this](MemberId id) { return lobby_.roster.at(id).ready; });
    // Bots would otherwise play out the cup of those who have gone home.
    const bool owner_starts = config_.options.owner_starts || (config_.in_cup() && players.empty());
    std::int32_t& ticks = match_.world.match.phase_ticks;
    ticks = awaits_cup ? 0
                       : countdown.ticks_left(ticks, {players.size(), static_cast<std::size_t>(ready)},
                                              owner_starts);
}

void MatchControl::change_phase(Phase from) {
    const Phase phase = match_.world.match.phase;
    const Scoresheet& sheet = match_.scorekeeper().sheet();
    if (from == Phase::WarmUp) {
        countdown.release();
        lobby_.roster.clear_ready();
        pause.start_match();
        lobby_.handicaps.start_match();
    }
    if (phase == Phase::Intermission || (match_.between_matches() && from != Phase::Final)) {
        const bool by_results = phase != Phase::WarmUp && config_.settings().handicaps == HandicapMode::Auto;
        lobby_.handicaps.end_period(match_.world, sheet, lobby_.seated_people(), by_results);
    }
    // Idling belongs to one match, so no warning stays up in the lobby and the next starts afresh.
    if (match_.between_matches()) {
        for (const Slot slot : lobby_.seating.taken()) lobby_.seating.at(slot)->idle.restart();
    }
    if (phase == Phase::Final) {
        lobby_.handicaps.end_match(match_.world, sheet);
        lobby_.leaderboard.add_match(sheet);
        const int lead = sheet.teams.home.goals - sheet.teams.away.goals;
        lobby_.next_match.note_result(lead == 0 ? std::nullopt
                                                : std::optional{lead > 0 ? Team::Home : Team::Away});
        for (const auto& [id, member] : lobby_.roster.members()) {
            for (const auto& [seat, name] : member.names) lobby_.leaderboard.rename(name.person, name.given);
        }
    }
    if (phase == Phase::Intermission) lobby_.next_match.take_break();
    if (from == Phase::Final) lobby_.next_match.carry_out();
}

Answer MatchControl::start() {
    if (!match_.between_matches()) return "The match has already started.";
    return_to_warm_up();
    countdown.start();
    return {};
}

void MatchControl::return_to_warm_up() {
    if (const Phase before = match_.world.match.phase; before != Phase::WarmUp) {
        begin_warm_up(match_.world, config_.rules.rules);
        change_phase(before);
    }
    resume();
}

void MatchControl::take_down_score() {
    if (match_.world.match.phase == Phase::Final) return_to_warm_up();
}

Answer MatchControl::set_kits(const Kits& kits) {
    if (kits == config_.kits) return {};
    if (config_.in_cup()) return "These are the cup's teams. Change a name or a colour under Cup.";
    if (!are_distinct(kits.home.color, kits.away.color)) {
        return "Players who are colour-blind could not tell " + std::string{name_of(kits.home.color)} +
               " from " + std::string{name_of(kits.away.color)} + ". Pick a darker colour for one team.";
    }
    if (same_name(kits.title(Team::Home), kits.title(Team::Away)))
        return "The two teams need different names.";
    take_down_score();
    config_.kits = kits;
    return {};
}

Answer MatchControl::set_match(MatchSettings settings) {
    if (config_.welcome.fixed_rules) return "The server's host has fixed this room's rules.";
    if (!match_.between_matches()) return "The rules can change only between matches.";
    // That is for fit_rules() to say.
    settings.few_skaters = config_.settings().few_skaters;
    if (settings == config_.settings()) return {};
    config_.rules.rules = make_rules(settings);
    match_.dismiss_bots();
    lobby_.seating.fit_to_settings();
    // No puck is left in the air of a game that has none, and any countdown starts again.
    const Phase before = match_.world.match.phase;
    begin_warm_up(match_.world, config_.rules.rules);
    if (!countdown.held()) countdown.release();
    if (before != Phase::WarmUp) change_phase(before);
    return {};
}

Answer MatchControl::set_options(const RoomOptions& options) {
    if (options.people_at_home != config_.options.people_at_home && !match_.between_matches())
        return "The teams can be remade only between matches.";
    if (config_.welcome.fixed_rules && (options.spectator_delay_s != config_.options.spectator_delay_s ||
                                        options.max_spectators != config_.options.max_spectators))
        return "The server's host has fixed this room's stands.";
    if (options.people_at_home != config_.options.people_at_home) take_down_score();
    config_.options = options;
    lobby_.seating.fit_to_settings();
    return {};
}

Answer MatchControl::use_preset(OwnersCall preset) {
    const bool people_at_home = preset == OwnersCall::PresetUsAgainstBots;
    MatchSettings settings = config_.settings();
    if (settings != with_length_of(duel, settings)) before_duel_ = settings;
    settings = with_length_of(preset == OwnersCall::PresetDuel ? duel : before_duel_, settings);
    settings.team_size = preset == OwnersCall::PresetDuel ? duel.team_size : std::nullopt;
    for (const Team team : both_teams) {
        if (settings.bots[team] == BotLevel::None) settings.bots[team] = BotLevel::Auto;
    }
    if (Answer refusal = set_match(settings)) return refusal;
    RoomOptions options = config_.options;
    const bool were_together = std::exchange(options.people_at_home, people_at_home);
    set_options(options);
    return were_together && !people_at_home ? deal_teams(true) : Answer{};
}

Answer MatchControl::set_handicap(const SetHandicap& wanted) {
    const Roster::Members& members = lobby_.roster.members();
    if (!members.contains(wanted.member) || !members.at(wanted.member).names.contains(wanted.seat))
        return "There is nobody like that to give a handicap.";
    const bool at_once = match_.between_matches() || match_.world.match.phase == Phase::Intermission ||
                         !lobby_.seating.find(wanted.member, wanted.seat);
    lobby_.handicaps.set(lobby_.person_of({wanted.member, wanted.seat}), wanted.level, at_once);
    lobby_.report_on_match(lobby_.roster.name_of(wanted.member, wanted.seat) + " has a handicap of " +
                           std::to_string(wanted.level) + (at_once ? "." : " from the next break."));
    return {};
}

Answer MatchControl::move(const MoveSeat& wanted) {
    take_down_score();
    return lobby_.move(wanted);
}

Answer MatchControl::deal_teams(bool by_form) {
    if (!match_.between_matches()) return "The teams can be remade only between matches.";
    if (config_.in_cup()) return "The cup decides the teams of its matches.";
    take_down_score();
    std::array<std::pair<int, double>, slot_count> rank{};
    Dice dice{config_.seed, match_.world.tick, 0};
    std::vector<Slot> order = lobby_.seating.taken();
    for (const Slot slot : order) {
        const PersonId person = lobby_.person_of(*lobby_.seating.at(slot));
        const int rating = lobby_.ratings.contains(person) ? lobby_.ratings.at(person) : 0;
        rank[slot] =
            by_form ? std::pair{rating, lobby_.leaderboard.form(person)} : std::pair{0, dice.uniform()};
    }
    std::ranges::stable_sort(order, std::greater{}, [&](Slot slot) { return rank[slot]; });
    lobby_.seating.deal(order);
    lobby_.report_on_match(!by_form        ? "The teams were shuffled."
                           : lobby_.league ? "The teams were balanced by rating."
                                           : "The teams were balanced by tonight's results.");
    return {};
}

}  // namespace bankshot
