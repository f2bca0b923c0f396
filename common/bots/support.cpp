#include <algorithm>

#include "common/bots/chances.hpp"
#include "common/bots/roles.hpp"
#include "common/bots/route.hpp"

namespace bankshot {
namespace {

// Near the anchor of his role, the place with the most room and the clearest lane from the puck.
Vec2 open_ice_near(const Outlook& outlook, Vec2 anchor, Vec2 puck) {
    constexpr double roam = 3;
    Vec2 best = anchor;
    double best_score = -100;
    for (const Vec2 shift : {Vec2{}, Vec2{roam, 0}, Vec2{-roam, 0}, Vec2{0, roam}, Vec2{0, -roam}}) {
        const Vec2 place = inside_boards(outlook.rules.rink, anchor + shift, 1.5);
        if (outlook.depth(place) > outlook.rules.rink.goal_line() - 2.5) continue;
        const Lane lane{.from = puck, .to = place, .speed = outlook.rules.stick.pass_speed};
        const double score = pass_safety(outlook, lane) + freedom_at(outlook, place, 0.3) +
                             4 * worth_of_place(outlook, place) - 2 * ramp(distance(place, puck), 7, 2) -
                             0.08 * distance(place, outlook.soon(outlook.slot, 0.5));
        if (score <= best_score) continue;
        best_score = score;
        best = place;
    }
    return best;
}

}  // namespace

Intent support(Outlook& outlook, Vec2 puck, std::optional<Slot> holder) {
    const double goal_line = outlook.rules.rink.goal_line();
    const double depth = outlook.depth(puck);
    Squad free = outlook.ours;
    if (holder) free.remove(*holder);

    // The winger goes wide of the puck, and keeps to his side while it is near the middle.
    const Slot winger = free.cheapest([&](Slot slot) { return -outlook.depth(outlook.soon(slot, 0.5)); });
    const double far_side = sign_of(outlook.skater(winger).position.y * 0.6 - puck.y);
    const double narrowing = ramp(depth, 2, 14);
    const double wing_depth = std::min(depth + 9, goal_line - 3.5);
    const double trail_depth = std::clamp(depth - 5, 6 - goal_line, goal_line - 11);
    const std::array<Vec2, max_team_size> anchors{
        outlook.spot(wing_depth, far_side * (8 - 4.5 * narrowing)),
        outlook.spot(trail_depth, -far_side * (depth < -14 ? 8 : 2)),
        outlook.spot(std::min(depth + 12, goal_line - 6), -far_side * (9 - 3 * narrowing)),
        outlook.spot(std::max(trail_depth - 5, 5 - goal_line), far_side * 6),
        outlook.spot(depth + 16, 0),
    };

    Vec2 anchor;
    for (const Vec2 place : anchors) {
        anchor = place;
        const Slot taker = free.cheapest([&](Slot slot) { return distance(outlook.soon(slot, 0.5), place); });
        if (taker == outlook.slot) break;
        free.remove(taker);
    }
    const Vec2 place = open_ice_near(outlook, anchor, puck);
    const double flow = holder ? outlook.skater(*holder).velocity.x * (1 - narrowing) : 0;
    return {.velocity = keep_clear(outlook, skate_to(outlook, place, {flow, 0})),
            .hurry = outlook.depth(place - outlook.me.position) > 9};
}

}  // namespace bankshot
