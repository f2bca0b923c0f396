#include "common/bots/route.hpp"

#include <algorithm>

#include "common/physics/sweep.hpp"

namespace bankshot {

Vec2 way_round_nets(const Rink& rink, Vec2 from, Vec2 to) {
    // One circle holds a net and its goalie.
    constexpr double net_radius = 1.9;
    constexpr double berth = 2.7;
    for (const double end : {-1.0, 1.0}) {
        const Vec2 centre = rink.goal_centre(end);
        const Vec2 out = unit(from - centre);
        // A goal inside the circle is reached from its own side.
        const bool inside = within(to, centre, net_radius);
        const Vec2 goal_side = unit(to - centre);
        if (dot(out, goal_side) > (inside ? 0.75 : 0.5)) continue;
        if (!sweep_into_circle(from, to - from, centre, net_radius)) continue;
        const Vec2 round = quarter_turn(out) * sign_of(cross(out, goal_side));
        return centre + unit(round + out * (within(from, centre, 2 * berth) ? 0.7 : 0.2)) * berth;
    }
    return to;
}

Vec2 skate_to(const Outlook& outlook, Vec2 spot, Vec2 drift) {
    constexpr double near_enough = 0.7;
    constexpr double closing_seconds = 0.6;
    const Rules& rules = outlook.rules;
    const Vec2 from = outlook.me.position;
    const Vec2 goal = inside_boards(rules.rink, spot, skater_radius + 0.2);
    const Vec2 next = way_round_nets(rules.rink, from, goal);
    const double speed = std::max(0.0, distance(from, goal) - near_enough) / closing_seconds;
    if (next != goal) return unit(next - from) * std::min(speed, rules.skating.top_speed);
    return capped(unit(goal - from) * speed + drift, rules.skating.sprint_speed);
}

Vec2 keep_clear(const Outlook& outlook, Vec2 wish) {
    constexpr double look_ahead_seconds = 0.7;
    constexpr double elbow_room = 1.45;
    const Skater& me = outlook.me;
    Vec2 swerve;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& other = outlook.skater(slot);
        if (slot == outlook.slot || !other.on_ice) continue;
        const Vec2 offset = me.position - other.position;
        const Vec2 closing = lerp(me.velocity, wish, 0.5) - other.velocity;
        if (dot(offset, closing) >= 0) continue;
        const double seconds = std::min(-dot(offset, closing) / length_squared(closing), look_ahead_seconds);
        const Vec2 nearest = offset + closing * seconds;
        if (!within(nearest, {}, elbow_room)) continue;
        swerve += unit(nearest, quarter_turn(unit(closing))) *
                  (2 * (elbow_room - length(nearest)) / std::max(seconds, 0.25));
    }
    wish += swerve;

    constexpr double braking_seconds = 0.35;
    const Vec2 ahead = me.position + wish * braking_seconds;
    return wish + (inside_boards(outlook.rules.rink, ahead, skater_radius) - ahead) / braking_seconds;
}

}  // namespace bankshot
