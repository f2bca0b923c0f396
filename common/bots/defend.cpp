#include <algorithm>

#include "common/bots/chances.hpp"
#include "common/bots/roles.hpp"
#include "common/bots/route.hpp"

namespace bankshot {
namespace {

// On the line from our net to a threat, `gap` short of it, and out of the goalie's way.
Vec2 goal_side_of(const Outlook& outlook, Vec2 threat, double gap) {
    constexpr double crease_room = 3;
    Vec2 way = unit(threat - outlook.our_goal);
    way = unit({std::max(way.x * outlook.end, 0.35) * outlook.end, way.y});
    return outlook.our_goal + way * std::max(crease_room, distance(threat, outlook.our_goal) - gap);
}

void ready_poke(Outlook& outlook, Intent& intent) {
    if (!outlook.dice.chance(outlook.skill.poke_readiness)) return;
    intent.stick = StickPlay::Poke;
    intent.poke_range = outlook.rules.checking.poke_reach + outlook.dice.normal(outlook.skill.poke_sigma);
}

// Only when he is already bearing down on the carrier: a collision is what other players' machines predict
// worst.
std::optional<Intent> line_up_hit(Outlook& outlook, Slot carrier) {
    constexpr double seconds = 0.35;
    const Skater& me = outlook.me;
    const Vec2 way = unit(outlook.soon(carrier, seconds) - me.position);
    const bool on_course = within(outlook.soon(carrier, seconds), outlook.soon(outlook.slot, seconds), 1.5);
    if (!on_course || dot(me.velocity, way) < outlook.rules.checking.hit_speed ||
        me.stamina <= outlook.skill.sprint_reserve ||
        dot(me.velocity - outlook.skater(carrier).velocity, way) < outlook.rules.checking.hit_speed)
        return std::nullopt;
    return Intent{.velocity = way * outlook.rules.skating.sprint_speed, .hurry = true};
}

// A carrier who stands still shields the puck with his body, so it has to be reached from beside him.
Intent dig_out(const Outlook& outlook, Slot carrier) {
    constexpr double arms_length = 1.05;
    const Rink& rink = outlook.rules.rink;
    const Vec2 me = outlook.me.position;
    const Vec2 puck = outlook.world.puck.position;
    const Vec2 aside = quarter_turn(unit(puck - outlook.skater(carrier).position)) * arms_length;
    const auto trouble = [&](Vec2 place) {
        return distance(me, place) + (on_net_floor(rink, place, skater_radius) ? 10 : 0);
    };
    const Vec2 place = inside_boards(
        rink, trouble(puck + aside) < trouble(puck - aside) ? puck + aside : puck - aside, skater_radius);
    return {.velocity = capped((way_round_nets(rink, me, place) - me) * 3, 5)};
}

Intent forecheck(const Outlook& outlook, Slot carrier) {
    constexpr double stick_length = 1.3;
    const Skater& target = outlook.skater(carrier);
    const Vec2 me = outlook.me.position;
    const Vec2 puck = outlook.world.puck.position;
    const double gap = distance(me, puck);
    const Vec2 to_net = unit(outlook.our_goal - puck);
    // From afar he cuts off the way to the net; from near he goes for the puck.
    const Vec2 meeting = puck + target.velocity * std::min(gap / 16, 0.6) +
                         to_net * std::min(gap * 0.3, distance(puck, outlook.our_goal) / 2);
    const Vec2 next = way_round_nets(outlook.rules.rink, me, meeting);
    if (next != meeting) return {.velocity = unit(next - me) * outlook.rules.skating.top_speed};
    const double closing = 1 + 2.2 * std::max(0.0, gap - stick_length);
    const Vec2 wish = target.velocity * 0.8 + unit(meeting - me) * closing;
    const bool beaten = dot(me - puck, to_net) < 0 && dot(target.velocity, to_net) > 3;
    return {.velocity = capped(wish, outlook.rules.skating.sprint_speed), .hurry = beaten};
}

}  // namespace

Intent defend(Outlook& outlook, Vec2 puck, std::optional<Slot> holder, std::optional<Slot> chaser) {
    Squad free = outlook.ours;
    if (chaser) free.remove(*chaser);
    Squad unmarked = outlook.theirs;
    if (holder) unmarked.remove(*holder);

    // The last man guards the slot; the others take the most dangerous opponents, one each.
    const double puck_metres = distance(puck, outlook.our_goal);
    Vec2 place = goal_side_of(outlook, puck, std::max(5.0, puck_metres * 0.38));
    Vec2 drift;
    const auto nearest_to_place = [&](Slot slot) { return distance(outlook.soon(slot, 0.4), place); };
    for (Slot taker = free.cheapest(nearest_to_place); taker != outlook.slot;
         taker = free.cheapest(nearest_to_place)) {
        free.remove(taker);
        if (unmarked.empty()) {
            place = goal_side_of(outlook, puck, 4) + Vec2{0, sign_of(outlook.me.position.y - puck.y) * 5};
            break;
        }
        const Slot mark =
            unmarked.cheapest([&](Slot slot) { return distance(outlook.soon(slot, 0.5), outlook.our_goal); });
        unmarked.remove(mark);
        const Vec2 man = outlook.skater(mark).position;
        place = goal_side_of(outlook, man, 2) + unit(puck - man) * 1.5;
        drift = outlook.skater(mark).velocity * 0.7;
    }
    return {.velocity = keep_clear(outlook, skate_to(outlook, place, drift)),
            .hurry = outlook.depth(outlook.me.position - place) > 7};
}

Intent face_carrier(Outlook& outlook, Slot carrier) {
    const Vec2 puck = outlook.world.puck.position;
    const Vec2 ahead = outlook.soon(carrier, 0.5) + unit(outlook.our_goal - puck) * 2;
    const Slot checker = outlook.ours.cheapest([&](Slot slot) {
        return distance(outlook.soon(slot, 0.4), ahead) + (is_playing(outlook, slot) ? 0 : 100);
    });
    Intent intent;
    if (checker == outlook.slot) {
        if (const auto hit = line_up_hit(outlook, carrier)) return *hit;
        const bool standing =
            length(outlook.skater(carrier).velocity) < 2 && within(outlook.me.position, puck, 4);
        intent = standing ? dig_out(outlook, carrier) : forecheck(outlook, carrier);
        if (!standing) intent.velocity = keep_clear(outlook, intent.velocity);
    } else {
        intent = defend(outlook, outlook.soon(carrier, 0.4), carrier, checker);
    }
    ready_poke(outlook, intent);
    return intent;
}

}  // namespace bankshot
