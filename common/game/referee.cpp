#include "common/game/referee.hpp"

#include <algorithm>

#include "common/game/faceoff.hpp"
#include "common/game/lineup.hpp"
#include "common/game/world_fields.hpp"

namespace bankshot {
namespace {

constexpr double faceoff_seconds = 2;
constexpr double celebration_seconds = 4;
constexpr double intermission_seconds = 5;
constexpr double final_seconds = 10;
constexpr double fetch_seconds = 1.5;
constexpr double attempt_seconds = 8;
constexpr int max_shootout_rounds = 20;  // then a draw stands: with empty nets nobody would ever miss

void enter(World& world, Phase phase, double seconds) {
    world.match.phase = phase;
    world.match.phase_ticks = to_ticks(seconds);
}

void begin_faceoff(World& world, const Rules& rules) {
    enter(world, Phase::Faceoff, faceoff_seconds);
    world.match.draw = {.ticks = world.match.phase_ticks + draw_window_ticks};
    line_up(world, rules);
}

void begin_attempt(World& world, const Rules& rules) {
    Shootout& shootout = world.match.shootout;
    shootout.shooter = slots_of(shootout.attempts.home > shootout.attempts.away ? Team::Away : Team::Home)[0];
    shootout.ticks = to_ticks(attempt_seconds);
    enter(world, Phase::Faceoff, faceoff_seconds);
    line_up(world, rules);
}

// The puck is dead: it slides on, but nobody plays it.
void stop_play(World& world, Phase phase, double seconds) {
    enter(world, phase, seconds);
    world.match.draw = {};
    world.possession.carrier.reset();
    world.possession.receiver.reset();
    for (const Team team : both_teams) world.goalies[team].hold_ticks = 0;
    for (Skater& skater : world.skaters) skater.wind_up_ticks = 0;
}

void end_match(World& world, Events& events) {
    stop_play(world, Phase::Final, final_seconds);
    events.push_back({.kind = EventKind::MatchEnd, .team = leader(world).value_or(Team::Home)});
}

void end_attempt(World& world, const Rules& rules, Events& events) {
    const Shootout& shootout = world.match.shootout;
    const int rounds = std::max({shootout_rounds(rules), shootout.attempts.home, shootout.attempts.away});
    for (const Team team : both_teams) {
        const Team other = opponent(team);
        if (shootout.goals[team] <= shootout.goals[other] + rounds - shootout.attempts[other]) continue;
        if (world.match.stage == Stage::TieBreak) ++world.match.score[team];
        return end_match(world, events);
    }
    if (shootout.attempts.away >= max_shootout_rounds) return end_match(world, events);
    begin_attempt(world, rules);
}

// An attempt lasts while he has the puck or it is still on its way to the net.
void watch_attempt(World& world, const Rules& rules, Events& events) {
    Shootout& shootout = world.match.shootout;
    const Team team = team_of(shootout.shooter);
    const double end = world.attacking_end(team);
    const bool on_its_way =
        world.puck.velocity.x * end > 0 && world.puck.position.x * end <= rules.rink.goal_line();
    shootout.ticks = std::max(0, shootout.ticks - 1);
    if (shootout.ticks > 0 && (world.possession.carrier || on_its_way)) return;

    ++shootout.attempts[team];
    stop_play(world, Phase::Live, 0);
    world.match.dead_puck_ticks = to_ticks(fetch_seconds);
    events.push_back({.kind = EventKind::NoGoal,
                      .position = world.puck.position,
                      .team = team,
                      .actor = shootout.shooter});
}

bool reached_score_limit(const World& world, const Rules& rules) {
    const auto [home, away] = world.match.score;
    return rules.match.score_limit && std::max(home, away) >= *rules.match.score_limit;
}

void end_period(World& world, const Rules& rules, Events& events) {
    const bool last = world.match.period >= rules.match.periods;
    const bool no_more_time = rules.match.overtime_seconds == 0 || in_sudden_death(world, rules);
    const bool settled = leader(world) || (no_more_time && !shootout_is_next(world, rules));
    if (last && settled) return end_match(world, events);
    stop_play(world, Phase::Intermission, intermission_seconds);
    events.push_back({.kind = EventKind::PeriodEnd});
}

void end_phase(World& world, const Rules& rules, Events& events) {
    switch (world.match.phase) {
        case Phase::WarmUp: return begin_match(world, rules);
        case Phase::Faceoff:
            enter(world, Phase::Live, 0);
            events.push_back({.kind = EventKind::PuckDrop});
            return;
        case Phase::Celebration:
            if (world.match.in_shootout()) return end_attempt(world, rules, events);
            if (in_sudden_death(world, rules) || reached_score_limit(world, rules))
                return end_match(world, events);
            if (clock_ticks_left(world, rules) == 0) return end_period(world, rules, events);
            return begin_faceoff(world, rules);
        case Phase::Intermission: {
            if (shootout_is_next(world, rules)) world.match.stage = Stage::TieBreak;
            ++world.match.period;
            world.match.clock_ticks = 0;
            return world.match.in_shootout() ? begin_attempt(world, rules) : begin_faceoff(world, rules);
        }
        case Phase::Final: return begin_warm_up(world, rules);
        case Phase::Live: return;
    }
}

Goal credit_goal(const Possession& possession, Team team) {
    if (possession.team != team) return {.team = team, .scorer = possession.earlier_touch};
    return {.team = team,
            .scorer = possession.touches[0],
            .assists = {possession.touches[1], possession.touches[2]},
            .shot_speed = possession.carrier ? 0 : possession.release_speed,
            .tipped = possession.tipped && possession.flight == Flight::Shot,
            .screened = possession.screened && possession.flight == Flight::Shot};
}

}  // namespace

World make_world(const Rules& rules, std::uint32_t seed, int team_size) {
    World world{.seed = seed};
    for (Slot slot = 0; slot < slot_count; ++slot)
        world.skaters[slot].on_ice = slot % max_team_size < team_size;
    begin_warm_up(world, rules);
    return world;
}

void begin_warm_up(World& world, const Rules& rules) {
    world.match = {};
    line_up(world, rules);
    round_to_wire(world);
}

void begin_match(World& world, const Rules& rules) {
    world.match = {.stage = rules.match.mode == GameMode::Shootout ? Stage::Shootout : Stage::Periods};
    world.match.in_shootout() ? begin_attempt(world, rules) : begin_faceoff(world, rules);
    round_to_wire(world);
}

bool in_sudden_death(const World& world, const Rules& rules) {
    return world.match.period > rules.match.periods && !world.match.in_shootout();
}

bool shootout_is_next(const World& world, const Rules& rules) {
    const MatchSettings& settings = rules.match;
    return settings.tie == TieBreak::Shootout && world.match.period >= settings.periods &&
           (in_sudden_death(world, rules) || settings.overtime_seconds.value_or(0) == 0);
}

int shootout_rounds(const Rules& rules) {
    return rules.match.mode == GameMode::Shootout ? 5 : 3;
}

std::optional<std::int32_t> clock_ticks_left(const World& world, const Rules& rules) {
    if (world.match.in_shootout()) return world.match.shootout.ticks;
    const auto seconds =
        in_sudden_death(world, rules) ? rules.match.overtime_seconds : rules.match.period_seconds;
    if (!seconds) return std::nullopt;
    return std::max(0, *seconds * ticks_per_second - world.match.clock_ticks);
}

std::optional<Team> leader(const World& world) {
    const auto [home, away] = world.match.score;
    if (home == away) return std::nullopt;
    return home > away ? Team::Home : Team::Away;
}

void award_goal(World& world, const Rules& rules, double end, Events& events) {
    MatchState& match = world.match;
    const bool practice = match.phase == Phase::WarmUp;
    if ((match.phase != Phase::Live && !practice) || match.dead_puck_ticks > 0) return;
    // A shooter who turns round and finds his own net has only missed.
    if (match.in_shootout() && end != world.attacking_end(team_of(match.shootout.shooter))) return;

    const Goal goal = credit_goal(world.possession, opponent(world.defender_of(end)));
    events.push_back({.kind = EventKind::Goal,
                      .position = {end * rules.rink.goal_line(), world.puck.position.y},
                      .speed = goal.shot_speed,
                      .team = goal.team,
                      .actor = goal.scorer,
                      .other = goal.assists[0]});
    if (practice) {
        world.possession.carrier.reset();
        match.dead_puck_ticks = to_ticks(fetch_seconds);
        return;
    }
    if (match.in_shootout()) {
        ++match.shootout.attempts[goal.team];
        ++match.shootout.goals[goal.team];
    }
    if (world.match.stage != Stage::TieBreak) ++match.score[goal.team];
    match.last_goal = goal;
    stop_play(world, Phase::Celebration, celebration_seconds);
}

void keep_time(World& world, const Rules& rules, Events& events) {
    MatchState& match = world.match;
    if (match.dead_puck_ticks > 0 && --match.dead_puck_ticks == 0) {
        if (match.in_shootout()) return end_attempt(world, rules, events);
        world.puck = {};
        world.possession = {};
    }
    if (match.phase == Phase::Live) {
        ++match.clock_ticks;
        if (match.in_shootout()) {
            if (match.dead_puck_ticks == 0) watch_attempt(world, rules, events);
        } else if (clock_ticks_left(world, rules) == 0) {
            end_period(world, rules, events);
        }
    } else if (match.phase_ticks > 0 && --match.phase_ticks == 0) {
        end_phase(world, rules, events);
    }
}

}  // namespace bankshot
