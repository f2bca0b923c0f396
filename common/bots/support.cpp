#include <algorithm>

#include "common/bots/chances.hpp"
#include "common/bots/roles.hpp"
#include "common/bots/route.hpp"
#include "common/game/timers.hpp"

namespace bankshot {
namespace {

// Metres from their net between which a carrier is "at the point", and where a teammate then screens.
constexpr double point_nearest = 10;
constexpr double point_furthest = 24;
constexpr double screen_out = 3;
constexpr double screen_aside = 1.5;
constexpr double furthest_to_screen = 20;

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

// An opponent who hangs back by our net while we attack.
std::optional<Slot> find_lurker(const Outlook& outlook, Vec2 puck) {
    const Rink& rink = outlook.rules.rink;
    if (outlook.theirs.empty() || outlook.depth(puck) < rink.along(-5)) return std::nullopt;
    const Slot deepest =
        outlook.theirs.cheapest([&](Slot slot) { return outlook.depth(outlook.soon(slot, 1)); });
    const double depth = outlook.depth(outlook.soon(deepest, 1));
    const bool lurks = depth < std::min(outlook.depth(puck) - rink.along(15), rink.along(-3)) &&
                       has_stick(outlook.skater(deepest)) && is_playing(outlook, deepest);
    return lurks ? std::optional{deepest} : std::nullopt;
}

// While a teammate has it out at the point, in front of the net and just beside the line of the shot.
std::optional<Vec2> screening_place(const Outlook& outlook, Vec2 puck, std::optional<Slot> holder) {
    const double metres = distance(puck, outlook.their_goal);
    const Vec2 out = unit(puck - outlook.their_goal);
    if (!holder || metres < point_nearest || metres > point_furthest || outlook.depth(out) > -0.6)
        return std::nullopt;
    return outlook.their_goal + out * screen_out +
           quarter_turn(out) * (sign_of(cross(out, outlook.me.position - outlook.their_goal)) * screen_aside);
}

}  // namespace

std::optional<Intent> leave_camp(const Outlook& outlook) {
    const Skater& me = outlook.me;
    const Possession& possession = outlook.world.possession;
    const bool has_the_play = possession.carrier == outlook.slot || possession.receiver == outlook.slot;
    const bool running_out = me.camp_ticks > camp_limit_ticks * 2 / 3 && !has_the_play &&
                             is_camping_at(outlook.world, outlook.rules, outlook.team, me.position);
    if (!running_out && !is_camper(me)) return std::nullopt;
    const Vec2 next = way_round_nets(outlook.rules.rink, me.position, {0, me.position.y});
    return Intent{.velocity =
                      keep_clear(outlook, unit(next - me.position) * outlook.rules.skating.top_speed)};
}

void ready_tip(Outlook& outlook, Intent& intent) {
    // The goalie slides towards a shot that is going wide, which opens the other post.
    const double side = sign_of(cross(outlook.their_goal - outlook.world.puck.position,
                                      outlook.me.position - outlook.world.puck.position)) *
                        outlook.end;
    intent.stick = StickPlay::Tip;
    intent.aim = outlook.their_goal + Vec2{0, -side * 0.6};
    intent.aim.y += outlook.dice.normal(outlook.skill.aim_sigma);
}

Intent support(Outlook& outlook, Vec2 puck, std::optional<Slot> holder) {
    const Rink& rink = outlook.rules.rink;
    const double goal_line = rink.goal_line();
    const double depth = outlook.depth(puck);
    Squad free = outlook.ours;
    if (holder) free.remove(*holder);

    if (const auto lurker = find_lurker(outlook, puck)) {
        const Vec2 man = outlook.skater(*lurker).position;
        const Slot guard = free.cheapest([&](Slot slot) { return distance(outlook.soon(slot, 0.5), man); });
        if (guard == outlook.slot)
            return {.velocity = keep_clear(outlook, skate_to(outlook, man + unit(puck - man) * 4))};
        free.remove(guard);
    }
    if (const auto screen = screening_place(outlook, puck, holder)) {
        const Slot screener =
            free.cheapest([&](Slot slot) { return distance(outlook.soon(slot, 0.5), *screen); });
        if (screener == outlook.slot && within(outlook.me.position, *screen, furthest_to_screen)) {
            Intent intent{.velocity = keep_clear(outlook, skate_to(outlook, *screen))};
            if (!outlook.feeds) ready_tip(outlook, intent);
            return intent;
        }
    }

    // The winger goes wide of the puck, and keeps to his side while it is near the middle.
    const Slot winger = free.cheapest([&](Slot slot) { return -outlook.depth(outlook.soon(slot, 0.5)); });
    const double far_side = sign_of(outlook.skater(winger).position.y * 0.6 - puck.y);
    const double narrowing = ramp(depth, rink.along(2), rink.along(14));
    const double wing_depth = std::min(depth + rink.along(9), goal_line - 3.5);
    const double trail_depth = std::clamp(depth - 5, rink.along(6) - goal_line, goal_line - rink.across(11));
    const std::array<Vec2, max_team_size> anchors{
        outlook.spot(wing_depth, far_side * rink.across(8 - 4.5 * narrowing)),
        outlook.spot(trail_depth, -far_side * rink.across(depth < rink.along(-14) ? 8 : 2)),
        outlook.spot(std::min(depth + rink.along(12), goal_line - 6),
                     -far_side * rink.across(9 - 3 * narrowing)),
        outlook.spot(std::max(trail_depth - 5, 5 - goal_line), far_side * rink.across(6)),
        outlook.spot(depth + rink.along(16), 0),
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
