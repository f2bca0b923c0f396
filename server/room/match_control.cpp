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

}  // namespace

void MatchControl::tick() {
    keep_owner();
    keep_pause();
    if (match_.world.match.phase == Phase::WarmUp) count_down();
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
        lobby_.tell(*before,
                    Notice{"You were idle, so " + name + " stands in. Skate or chat to have the room back."});
}

bool MatchControl::waits_for_owner() const {
    if (pause.state() == Pause::ByOwner || pause.state() == Pause::ForDropped) return true;
    const bool counting_down =
        match_.world.match.phase == Phase::WarmUp && match_.world.match.phase_ticks > 0;
    if (!match_.between_matches() || counting_down) return false;
    // Someone wants a match, and no countdown runs.
    return !lobby_.seating.queue().empty() ||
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
    match_.world.match.phase_ticks =
        countdown.ticks_left(match_.world.match.phase_ticks,
                             {players.size(), static_cast<std::size_t>(ready)}, config_.options.owner_starts);
}

void MatchControl::change_phase(Phase from) {
    const Phase phase = match_.world.match.phase;
    if (from == Phase::WarmUp) {
        countdown.release();
        lobby_.roster.clear_ready();
        pause.start_match();
    }
    // Idling belongs to one match, so no warning stays up in the lobby and the next starts afresh.
    if (match_.between_matches()) {
        for (const Slot slot : lobby_.seating.taken()) lobby_.seating.at(slot)->idle.restart();
    }
    if (phase == Phase::Final) {
        lobby_.leaderboard.add_match(match_.scorekeeper().sheet());
        for (const auto& [id, member] : lobby_.roster.members()) {
            for (const auto& [seat, name] : member.names) lobby_.leaderboard.rename(name.person, name.given);
        }
    }
    // A duel is between the two who began it.
    if (from == Phase::Final || (phase == Phase::Intermission && config_.settings().team_size != 1))
        lobby_.seating.rotate();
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

Answer MatchControl::set_kits(const Kits& kits) {
    if (!are_distinct(kits.home.color, kits.away.color)) {
        return "Players who are colour-blind could not tell " + std::string{name_of(kits.home.color)} +
               " from " + std::string{name_of(kits.away.color)} + ". Pick a darker colour for one team.";
    }
    if (look_of(kits.title(Team::Home)) == look_of(kits.title(Team::Away)))
        return "The two teams need different names.";
    config_.kits = kits;
    return {};
}

Answer MatchControl::set_match(const MatchSettings& settings) {
    if (config_.welcome.fixed_rules) return "The server's host has fixed this room's rules.";
    if (!match_.between_matches()) return "The rules can change only between matches.";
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
    config_.options = options;
    lobby_.seating.fit_to_settings();
    return {};
}

Answer MatchControl::use_preset(std::optional<int> team_size, bool people_at_home) {
    MatchSettings settings = config_.settings();
    settings.team_size = team_size;
    for (const Team team : both_teams) {
        if (settings.bots[team] == BotLevel::None) settings.bots[team] = BotLevel::Normal;
    }
    if (Answer refusal = set_match(settings)) return refusal;
    RoomOptions options = config_.options;
    const bool were_together = std::exchange(options.people_at_home, people_at_home);
    set_options(options);
    return were_together && !people_at_home ? deal_teams(true) : Answer{};
}

Answer MatchControl::deal_teams(bool by_form) {
    if (!match_.between_matches()) return "The teams can be remade only between matches.";
    std::array<std::pair<int, double>, slot_count> rank{};
    Dice dice{config_.seed, match_.world.tick, 0};
    std::vector<Slot> order = lobby_.seating.taken();
    for (const Slot slot : order) {
        const Seat& seat = *lobby_.seating.at(slot);
        const PersonId person = lobby_.roster.at(seat.member).names.at(seat.id).person;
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
