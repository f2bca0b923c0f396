#include "client/controls/aim_assist.hpp"

#include <cmath>

#include "common/physics/maths.hpp"

namespace bankshot {
namespace {

constexpr double aim_reach = 12;                       // metres
constexpr double inside_post = goal_half_mouth - 0.2;  // metres from the middle of the mouth
constexpr double stick_cone = radians(35);             // either side of the net
constexpr double skating_cone = radians(80);
constexpr double teammate_cone = radians(50);
constexpr double deliberate_push = radians(12);

bool is_pushed(Vec2 stick) {
    return stick != Vec2{};
}

// A bank pass needs an aim near its receiver, and a direction has no distance.
Vec2 teammate_or_open_ice(const World& world, Slot slot, Vec2 way) {
    const Vec2 from = world.skaters[slot].position;
    Vec2 aim = from + way * aim_reach;
    if (world.possession.carrier != slot) return aim;
    double best_cosine = std::cos(teammate_cone);
    for (const Slot other : slots_of(team_of(slot))) {
        const Skater& teammate = world.skaters[other];
        const double cosine = dot(unit(teammate.position - from), way);
        if (other == slot || !teammate.on_ice || cosine < best_cosine) continue;
        best_cosine = cosine;
        aim = teammate.position;
    }
    return aim;
}

double open_side(const World& world, const Rules& rules, Slot slot, Vec2 net) {
    const Vec2 shooter = world.skaters[slot].position;
    const Team defenders = opponent(team_of(slot));
    if (!rules.has_goalie(defenders)) return 0;
    const Vec2 to_goalie = world.goalies[defenders].position - shooter;
    const auto gap = [&](double side) {
        return std::abs(cross(unit(net + Vec2{0, side * inside_post} - shooter), to_goalie));
    };
    return gap(1) > gap(-1) ? 1 : -1;
}

}  // namespace

Vec2 assisted_aim(const World& world, const Rules& rules, Slot slot, const Heading& heading) {
    const Skater& skater = world.skaters[slot];
    const bool aiming = is_pushed(heading.aim_stick);
    const Vec2 push = aiming ? heading.aim_stick : heading.steer;
    const Vec2 way = unit(push, direction(skater.facing));
    if (!heading.shooting) return teammate_or_open_ice(world, slot, way);

    const double end = world.attacking_end(team_of(slot));
    const Vec2 net = rules.rink.goal_centre(end);
    const Vec2 to_net = net - skater.position;
    const bool behind_net = to_net.x * end <= 0;
    const double off_line = std::atan2(cross(to_net, way), dot(to_net, way));
    // In the attacking half nobody means to shoot where he happens to be skating.
    const bool meant = aiming ? std::abs(off_line) < stick_cone
                              : std::abs(off_line) < skating_cone || skater.position.x * end > 0;
    if (behind_net || !meant) return skater.position + way * aim_reach;

    const bool picks_side = aiming && std::abs(off_line) > deliberate_push;
    const double side = picks_side ? sign_of(off_line) * end : open_side(world, rules, slot, net);
    return net + Vec2{0, side * inside_post};
}

}  // namespace bankshot
