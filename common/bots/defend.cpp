#include <algorithm>

#include "common/bots/chances.hpp"
#include "common/bots/roles.hpp"
#include "common/bots/route.hpp"
#include "common/game/timers.hpp"

namespace bankshot {
namespace {

constexpr double poaching_range = 8;  // metres from our net
constexpr double poaching_speed = 3;  // m/s at most
constexpr double guards_gap = 1.8;    // metres in front of the poacher

// On the line from our net to a threat, `gap` short of it, and out of the goalie's way.
Vec2 goal_side_of(const Outlook& outlook, Vec2 threat, double gap) {
    constexpr double crease_room = 3;
    Vec2 way = unit(threat - outlook.our_goal);
    way = unit({std::max(way.x * outlook.end, 0.35) * outlook.end, way.y});
    return outlook.our_goal + way * std::max(crease_room, distance(threat, outlook.our_goal) - gap);
}

// The carrier is winding up a slap shot, or is the scorer whom they fear.
bool is_urgent(const Outlook& outlook, Slot carrier) {
    return outlook.skater(carrier).wind_up_ticks > to_ticks(outlook.rules.stick.tap_seconds) ||
           (outlook.habit && outlook.habit->scorer == carrier);
}

void ready_poke(Outlook& outlook, Slot carrier, Intent& intent) {
    if (!outlook.dice.chance(outlook.skill.poke_readiness * (is_urgent(outlook, carrier) ? 2 : 1))) return;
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

// An opponent who waits at our net well ahead of the puck, or one whom we have learned to fear there.
std::optional<Slot> find_poacher(const Outlook& outlook, const Squad& unmarked, Vec2 puck) {
    for (const Slot slot : unmarked) {
        const Skater& skater = outlook.skater(slot);
        const double metres = distance(skater.position, outlook.our_goal);
        const bool feared = outlook.habit && outlook.habit->scorer == slot;
        const bool waits = metres < poaching_range && length(skater.velocity) < poaching_speed &&
                           distance(puck, outlook.our_goal) > metres + 3;
        if (has_stick(skater) && (waits || (feared && metres < 14))) return slot;
    }
    return std::nullopt;
}

// A carrier who plays for time keeps a net between himself and his checker, so it takes two.
bool hides_behind_net(const Outlook& outlook, Vec2 puck, const Spell& spell) {
    return spell.quiet_seconds > 3 &&
           (within(puck, outlook.their_goal, 7) || within(puck, outlook.our_goal, 7));
}

// Round the net the other way from the first checker.
Intent close_trap(const Outlook& outlook, Slot carrier, Slot checker) {
    const Vec2 net = outlook.rules.rink.goal_centre(sign_of(outlook.skater(carrier).position.x));
    const Vec2 out = unit(outlook.skater(carrier).position - net);
    const double checkers_side = sign_of(cross(out, outlook.skater(checker).position - net));
    const Vec2 mine = unit(outlook.me.position - net);
    if (dot(mine, out) > 0.3) return forecheck(outlook, carrier);
    return {.velocity = skate_to(outlook, net + quarter_turn(out) * (-checkers_side * 3) + out)};
}

}  // namespace

Intent defend(Outlook& outlook, Vec2 puck, std::optional<Slot> holder, std::optional<Slot> chaser) {
    Squad free = outlook.ours;
    if (chaser) free.remove(*chaser);
    Squad unmarked = outlook.theirs;
    if (holder) unmarked.remove(*holder);

    if (const auto poacher = find_poacher(outlook, unmarked, puck)) {
        // Between him and the puck, near enough to take the pass off his stick.
        const Vec2 man = outlook.skater(*poacher).position;
        const Slot guard = free.cheapest([&](Slot slot) { return distance(outlook.soon(slot, 0.4), man); });
        if (guard == outlook.slot) {
            const Vec2 spot = man + unit(puck - man) * guards_gap;
            return {.velocity = capped((way_round_nets(outlook.rules.rink, outlook.me.position, spot) -
                                        outlook.me.position) *
                                               2.5 +
                                           outlook.skater(*poacher).velocity,
                                       outlook.rules.skating.sprint_speed),
                    .hurry = !within(outlook.me.position, man, 7)};
        }
        free.remove(guard);
        unmarked.remove(*poacher);
    }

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

Intent face_carrier(Outlook& outlook, Slot carrier, const Spell& spell) {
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
        intent.hurry = intent.hurry || is_urgent(outlook, carrier);
    } else {
        Squad others = outlook.ours;
        others.remove(checker);
        const bool second = others.cheapest([&](Slot slot) {
            return distance(outlook.soon(slot, 0.4), puck);
        }) == outlook.slot;
        // The scorer whom they fear is met by two as he nears his place.
        const auto& habit = outlook.habit;
        const Vec2 his_view = outlook.soon(carrier, 0.8) * -outlook.end;
        const bool in_his_place =
            habit && habit->scorer == carrier &&
            within({his_view.x, std::abs(his_view.y)}, {habit->place.x, std::abs(habit->place.y)}, 12);
        if (second && hides_behind_net(outlook, puck, spell)) {
            intent = close_trap(outlook, carrier, checker);
        } else if (second && in_his_place) {
            intent = forecheck(outlook, carrier);
            intent.hurry = true;
        } else {
            intent = defend(outlook, outlook.soon(carrier, 0.4), carrier, checker);
        }
    }
    ready_poke(outlook, carrier, intent);
    return intent;
}

}  // namespace bankshot
