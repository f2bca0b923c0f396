#include "common/lab/drill.hpp"

#include "common/game/goalie.hpp"
#include "common/game/possession.hpp"
#include "common/game/step.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

constexpr double between_attempts_seconds = 0.7;

MatchSettings drill_settings(DrillKind kind, RuleSet rule_set) {
    return {
        .rule_set = rule_set,
        .periods = 1,
        .period_seconds = drill_seconds,
        .overtime_seconds = 0,
        .goalies = {GoalieLevel::None, kind == DrillKind::Breakaways ? GoalieLevel::Pro : GoalieLevel::None},
        .timers = false};
}

}  // namespace

Drill::Drill(DrillKind kind, RuleSet rule_set, std::uint32_t seed)
    : kind_{kind},
      rules_{make_rules(drill_settings(kind, rule_set))},
      world_{.seed = seed, .match = {.phase = Phase::Live}} {
    set_up();
}

Events Drill::advance(const Input& input) {
    if (over()) return {};
    if (world_.match.dead_puck_ticks == 1) set_up();
    Inputs inputs{};
    inputs[drill_player] = input;
    Events events = step(world_, inputs, rules_);
    if (over() || world_.match.dead_puck_ticks > 0) return events;

    bool ended = false;
    for (Event& event : events) {
        if (event.kind == EventKind::Shot) banked_ = event.bank;
        if (event.kind != EventKind::Goal) continue;
        ended = true;
        if (!counts(event)) event.kind = EventKind::NoGoal;
        score_ += event.kind == EventKind::Goal ? 1 : 0;
    }
    if (!ended && !is_lost()) return events;
    if (!ended)
        events.push_back({.kind = EventKind::NoGoal,
                          .tick = world_.tick,
                          .position = world_.puck.position,
                          .actor = drill_player});

    // There is no celebration: the clock runs on.
    ++attempts_;
    world_.match = {.phase = Phase::Live,
                    .clock_ticks = world_.match.clock_ticks,
                    .score = {score_, 0},
                    .dead_puck_ticks = to_ticks(between_attempts_seconds)};
    return events;
}

bool Drill::counts(const Event& goal) const {
    if (goal.team != Team::Home || (kind_ == DrillKind::Banks && !banked_)) return false;
    if (!target_) return true;
    // The puck has gone a little past the line by the end of the tick, and must have been shot.
    const Vec2 way = unit(world_.puck.velocity);
    const double past = world_.puck.position.x - target_->x;
    const double crossing = world_.puck.position.y - (way.x > 0 ? way.y * past / way.x : 0);
    return goal.speed > 0 && std::abs(crossing - target_->y) <= drill_target_radius;
}

bool Drill::is_lost() const {
    if (world_.possession.carrier) return world_.possession.carrier != drill_player;
    const Puck& puck = world_.puck;
    return puck.velocity.x < 1 || puck.position.x > rules_.rink.goal_line();
}

void Drill::set_up() {
    Dice layout{0, static_cast<std::uint32_t>(attempts_), static_cast<std::uint32_t>(kind_)};
    const Vec2 net = rules_.rink.goal_centre(1);
    const double side = attempts_ % 2 == 0 ? 1 : -1;
    Vec2 start{rules_.rink.blue_line(), side * layout.between(0, 7)};
    if (kind_ == DrillKind::Targets) {
        start.x = layout.between(11, 16);
        target_ = net + Vec2{0, layout.between(-0.6, 0.6)};
    }

    const Input held = world_.skaters[drill_player].input;
    world_.skaters = {};
    world_.skaters[drill_player] = {.on_ice = true, .position = start, .input = held};
    if (kind_ == DrillKind::Banks) {
        // An arc round the net, whose two outer men close some of the ways in from the boards.
        const std::array angles{-0.3, 0.0, 0.3, layout.between(0.6, 1.1), -layout.between(0.6, 1.1)};
        for (std::size_t man = 0; man < angles.size(); ++man) {
            const Vec2 position = net - direction(angles[man]) * 4;
            world_.skaters[max_team_size + man] = {.on_ice = true, .position = position, .facing = pi};
        }
    }
    world_.puck = {.position = start + Vec2{rules_.stick.carry_reach, 0}};
    world_.possession = {};
    note_touch(world_.possession, drill_player);
    world_.possession.carrier = drill_player;
    for (const Team team : both_teams) set_goalie(world_, rules_, team);
    world_.match.dead_puck_ticks = 0;
    banked_ = false;
}

}  // namespace bankshot
