#include "common/bots/chances.hpp"

#include <algorithm>

#include "common/game/goalie.hpp"
#include "common/physics/flight.hpp"

namespace bankshot {
namespace {

constexpr double inside_post = goal_half_mouth - 0.17;

// `out` is the sign of x away from that net.
double worth_against(Vec2 goal, double out, Vec2 point) {
    constexpr double anywhere = 0.035;
    constexpr double per_metre_of_ice = 0.0011;
    constexpr double in_the_slot = 0.12;
    constexpr double slot_metres = 8;
    const double metres = distance(point, goal);
    const double squareness = ramp((point.x - goal.x) * out / (metres + 0.1), 0.1, 0.8);
    // Any nearer than this, the goalie smothers it.
    const double room = ramp(metres, 1.5, 3.5);
    return anywhere + per_metre_of_ice * (56 - metres) +
           in_the_slot * squareness * room / (1 + square(square(metres / slot_metres)));
}

// How far a skater gets from his course in this time, once he has noticed that he must.
double lunge(const Rules& rules, double seconds) {
    constexpr double noticing_seconds = 0.25;
    const double moving = std::max(0.0, seconds - noticing_seconds);
    return std::min(rules.skating.acceleration * square(moving) / 2, rules.skating.top_speed * moving * 0.7);
}

double chance_past_goalie(const Outlook& outlook, Vec2 from, Vec2 target, double speed, double head_start) {
    const Team keeper = opponent(outlook.team);
    const Rules& rules = outlook.rules;
    const double metres = distance(from, target);
    const double spread = 0.08 + 0.035 * metres;
    if (!rules.has_goalie(keeper)) return ramp(metres, 70, 10);

    const Vec2 goalie = outlook.world.goalies[keeper].position;
    const double seconds = head_start + (metres - rules.goalie.arc_radius) / speed;
    const GoalieSkill& skill = rules.goalie_skill[keeper];
    const double against_lean = std::max(0.0, -outlook.world.goalies[keeper].lean * sign_of(target.y));
    const double spare_seconds = seconds - skill.reaction_seconds - against_lean * skill.wrong_foot_seconds;
    const double shuffle = rules.goalie.shuffle_speed * std::clamp(spare_seconds, 0.0, head_start);
    const double gap =
        std::abs(cross(unit(target - from), goalie - from)) - goalie_radius - puck_radius - shuffle;
    // Given the time to read it, only his error lets it in.
    const double unread = 0.25 + 0.75 * ramp(spare_seconds, 0.08, 0);
    const double squareness = std::abs(target.x - from.x) / metres;
    return 0.55 * unread * ramp(gap, -spread / 2, spread * 1.5) * ramp(squareness, 0.1, 0.6);
}

}  // namespace

double worth_of_place(const Outlook& outlook, Vec2 point) {
    return worth_against(outlook.their_goal, -outlook.end, point);
}

double cost_of_turnover(const Outlook& outlook, Vec2 point) {
    return worth_against(outlook.our_goal, outlook.end, point) / 2;
}

double freedom_at(const Outlook& outlook, Vec2 point, double seconds) {
    double freedom = 1;
    for (const Slot foe : outlook.theirs) {
        const double gap = distance(outlook.soon(foe, std::min(seconds, 0.6)), point);
        freedom *= 0.35 + 0.65 * ramp(gap, 1.2, 4);
    }
    return freedom;
}

double pass_safety(const Outlook& outlook, const Lane& lane) {
    const Rules& rules = outlook.rules;
    const Vec2 way = unit(lane.to - lane.from);
    const double metres = distance(lane.from, lane.to);
    double safety = 1;
    for (const Slot foe : outlook.theirs) {
        const double first_guess =
            std::clamp(dot(outlook.skater(foe).position - lane.from, way), 0.0, metres);
        const Vec2 there = outlook.soon(foe, std::min(lane.starts_after + first_guess / lane.speed, 0.7));
        const double along = std::clamp(dot(there - lane.from, way), 0.0, metres);
        if (along == 0 && lane.starts_after == 0) continue;
        const bool over_sticks = lane.saucer && along > 0.1 * metres && along < 0.65 * metres;
        const double reach = over_sticks ? skater_radius : rules.stick.intercept_reach;
        const double seconds = lane.starts_after + along / lane.speed;
        const double gap =
            distance(there, lane.from + way * along) - reach + outlook.optimism * ramp(along, 1, 6);
        safety *= ramp(gap, -0.3 + 0.2 * lunge(rules, seconds), 0.1 + 0.7 * lunge(rules, seconds));
    }
    return safety;
}

double chance_unblocked(const Outlook& outlook, Vec2 from, Vec2 target, double speed) {
    const Vec2 way = unit(target - from);
    const double metres = distance(from, target);
    double chance = 1;
    for (const Slot foe : outlook.theirs) {
        const double along = dot(outlook.skater(foe).position - from, way);
        if (along < 0 || along > metres) continue;
        chance *= ramp(std::abs(cross(way, outlook.soon(foe, along / speed) - from)), 0.3, 0.7);
    }
    return chance;
}

ShotChance best_shot(const Outlook& outlook, Vec2 from, double speed, double head_start) {
    ShotChance best{.target = outlook.their_goal};
    if (outlook.depth(from) > outlook.rules.rink.goal_line() - 0.5) return best;
    double best_score = -1;
    for (const double side : {-1.0, 1.0}) {
        const Vec2 target = outlook.their_goal + Vec2{0, side * inside_post};
        const double unblocked = chance_unblocked(outlook, from, target, speed);
        const double goal = unblocked * chance_past_goalie(outlook, from, target, speed, head_start);
        // With nothing to choose, the far post leaves the rebound in front of the net.
        const double score = goal + 0.05 * unblocked + (side * from.y < 0 ? 0.001 : 0);
        if (score <= best_score) continue;
        best_score = score;
        best = {.target = target, .unblocked = unblocked, .goal = goal};
    }
    best.lift = outlook.rules.puck.aerial && within(from, outlook.their_goal, 12);
    return best;
}

}  // namespace bankshot
