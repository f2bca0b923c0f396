#include "server/room/next_match_planner.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace bankshot {
namespace {

// Someone who stays on a team keeps their skater, and the others take the first that are free.
void seat_teams(SeatPlan& plan, const SeatPlan& before, PerTeam<std::vector<SeatHolder>> teams) {
    for (const Team team : both_teams) {
        for (const Slot slot : slots_of(team)) {
            if (before.slots[slot] && std::erase(teams[team], *before.slots[slot]) > 0)
                plan.slots[slot] = before.slots[slot];
        }
        for (const Slot slot : slots_of(team)) {
            if (plan.slots[slot] || teams[team].empty()) continue;
            plan.slots[slot] = teams[team].back();
            teams[team].pop_back();
        }
    }
}

std::ptrdiff_t staying_on(Team team, const SeatPlan& before, const std::vector<SeatHolder>& people) {
    return std::ranges::count_if(slots_of(team), [&](Slot slot) {
        return before.slots[slot] && std::ranges::count(people, *before.slots[slot]) > 0;
    });
}

}  // namespace

void NextMatchPlanner::note_result(std::optional<Team> winner) {
    state.winner = winner;
    state.carried_out = config_.in_cup();
    if (config_.in_cup()) return;
    std::vector<PersonId> waiting;
    for (const SeatHolder& holder : seating_.queue()) {
        if (!holder.passed_over) waiting.push_back(person_of(holder));
    }
    state.rotation.note_match(seated_teams(), waiting);
    state.series.note_match(seated_teams(), winner, open_teams());
}

// A duel is between the two who began it, and so is any match whose line-up was earned or drawn.
void NextMatchPlanner::take_break() {
    if (config_.settings().team_size != 1 && (open_teams() || config_.in_cup()))
        seating_.adopt(with_turns_taken());
}

void NextMatchPlanner::tick() {
    if (world_.match.phase != Phase::Final || state.carried_out || config_.in_cup())
        return planned_for_.reset();
    if (Situation now = situation(); now != planned_for_) {
        plan_ = plan_for(now);
        planned_for_ = std::move(now);
    }
}

void NextMatchPlanner::carry_out() {
    if (!std::exchange(state.carried_out, true) && !config_.in_cup()) {
        const Situation now = situation();
        seating_.adopt(now == planned_for_ ? plan_ : plan_for(now));
    }
    planned_for_.reset();
}

NextUp NextMatchPlanner::next_up() const {
    NextUp next;
    const SeatPlan seats = planned_for_ ? plan_ : seating_.plan();
    const bool between_matches = world_.match.phase == Phase::WarmUp || world_.match.phase == Phase::Final;
    for (Slot slot = 0; slot < slot_count && between_matches; ++slot) {
        if (const auto& holder = seats.slots[slot])
            next.teams[team_of(slot)].push_back(roster_.name_of(holder->member, holder->id));
    }
    for (const SeatHolder& holder : seats.queue) {
        if (!holder.passed_over && ++next.sitting_out_count <= max_named_sitting_out)
            next.sitting_out.push_back(roster_.name_of(holder.member, holder.id));
    }
    if (config_.in_cup()) return next;

    const Series::Teams teams = seated_teams();
    next.series = state.series.wins_of(teams, open_teams());
    if (next.series != PerTeam<int>{})
        next.caption = "Series " + std::to_string(next.series.home) + "–" + std::to_string(next.series.away);
    if (config_.options.next_match == NextMatchMode::WinnerStays && state.series.wins_in_a_row > 1 &&
        next.sitting_out_count > 0) {
        if (std::string streak = streak_in_words(teams); !streak.empty()) next.caption = std::move(streak);
    }
    return next;
}

std::string NextMatchPlanner::streak_in_words(const Series::Teams& teams) const {
    for (const Team team : both_teams) {
        if (teams[team] != state.series.unbeaten) continue;
        std::string who;
        for (const Slot slot : slots_of(team)) {
            if (const auto& seat = seating_.at(slot))
                who += (who.empty() ? "" : " and ") + roster_.name_of(seat->member, seat->id);
        }
        if (teams[team].size() > 2) who = config_.kits.title(team);
        return who + (teams[team].size() == 1 ? " has" : " have") + " won " +
               std::to_string(state.series.wins_in_a_row) + " in a row";
    }
    return {};
}

Series::Teams NextMatchPlanner::seated_teams() const {
    Series::Teams teams;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (const auto& seat = seating_.at(slot)) teams[team_of(slot)].push_back(person_of(*seat));
    }
    for (const Team team : both_teams) std::ranges::sort(teams[team]);
    return teams;
}

NextMatchPlanner::Situation NextMatchPlanner::situation() const {
    Situation now{
        seating_.plan(), config_.options, {seating_.places(Team::Home), seating_.places(Team::Away)}};
    for (const Slot slot : seating_.taken()) now.kept[slot] = seating_.at(slot)->dropped_at.has_value();
    return now;
}

SeatPlan NextMatchPlanner::plan_for(const Situation& now) const {
    switch (config_.options.next_match) {
        case NextMatchMode::WinnerStays: return seating_.making_way(side_that_makes_way());
        case NextMatchMode::Rotate: return with_new_partners(now);
        case NextMatchMode::Same: break;
    }
    return with_turns_taken();
}

SeatPlan NextMatchPlanner::with_turns_taken() const {
    const bool fixed = config_.options.teams_locked || config_.options.no_rotation;
    return fixed ? seating_.plan() : seating_.making_way(std::nullopt);
}

// After a draw it is the side that has been on longer, so that nobody holds the ice without winning.
Team NextMatchPlanner::side_that_makes_way() const {
    if (state.winner) return opponent(*state.winner);
    const std::vector<Slot> longest_first = seating_.by_turn();
    return longest_first.empty() ? Team::Home : team_of(longest_first.front());
}

SeatPlan NextMatchPlanner::with_new_partners(const Situation& now) const {
    SeatPlan plan;
    std::vector<SeatHolder> holders;
    PerTeam<int> filled;
    for (const SeatHolder& holder : now.seats.queue)
        holder.passed_over ? plan.queue.push_back(holder) : holders.push_back(holder);
    for (const Slot slot : seating_.taken()) {
        if (now.kept[slot]) {
            plan.slots[slot] = now.seats.slots[slot];
            ++filled[team_of(slot)];
        } else {
            holders.push_back(*now.seats.slots[slot]);
        }
    }

    std::vector<PersonId> people;
    PerTeam<std::size_t> sizes;
    for (const SeatHolder& holder : holders) {
        people.push_back(person_of(holder));
        Team team = filled.away < filled.home ? Team::Away : Team::Home;
        if (filled[team] >= now.places[team]) team = opponent(team);
        if (filled[team] >= now.places[team]) continue;
        ++filled[team];
        ++sizes[team];
    }

    PerTeam<std::vector<SeatHolder>> teams;
    for (const std::size_t index : state.rotation.choose(people, sizes)) {
        const Team team = teams.home.size() < sizes.home ? Team::Home : Team::Away;
        teams[team].size() < sizes[team] ? teams[team].push_back(holders[index])
                                         : plan.queue.push_back(holders[index]);
    }
    const auto staying = [&](Team first) {
        return staying_on(first, now.seats, teams.home) + staying_on(opponent(first), now.seats, teams.away);
    };
    if (sizes.home == sizes.away && staying(Team::Away) > staying(Team::Home))
        std::swap(teams.home, teams.away);
    seat_teams(plan, now.seats, std::move(teams));
    return plan;
}

}  // namespace bankshot
