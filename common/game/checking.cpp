#include "common/game/checking.hpp"

#include "common/game/possession.hpp"
#include "common/game/timers.hpp"
#include "common/physics/flight.hpp"

namespace bankshot {
namespace {

constexpr double overreach_speed_kept = 0.5;

// A swing cannot be checked: others have already predicted where the puck goes.
bool may_take_puck(const World& world, Slot slot) {
    const Possession& possession = world.possession;
    return possession.carrier && team_of(*possession.carrier) != team_of(slot) && possession.swing.ticks == 0;
}

// What `check_ticks` is as the stick comes back.
std::int32_t poke_end_ticks(const Rules& rules) {
    return to_ticks(rules.checking.cooldown_seconds - rules.checking.poke_seconds);
}

}  // namespace

bool is_shielded(const World& world, Vec2 from) {
    const Vec2 body = world.skaters[*world.possession.carrier].position - from;
    const Vec2 reach = world.puck.position - from;
    return dot(body, reach) > 0 && length_squared(body) < length_squared(reach) &&
           std::abs(cross(unit(reach), body)) < skater_radius / 2;
}

bool is_poking(const Skater& skater, const Rules& rules) {
    return skater.check_ticks > poke_end_ticks(rules);
}

void work_poke(World& world, const Rules& rules, Slot slot, const Input& before, Events& events) {
    Skater& skater = world.skaters[slot];
    const bool pressed = skater.input.holds(Button::Check) && !before.holds(Button::Check);
    if (pressed && skater.check_ticks == 0 && has_stick(skater) && world.possession.carrier != slot) {
        skater.check_ticks = to_ticks(rules.checking.cooldown_seconds);
    }
    // A poke that found the puck has left the skater unable to touch it, or carrying it.
    const bool missed = skater.check_ticks == poke_end_ticks(rules) && skater.no_touch_ticks == 0 &&
                        world.possession.carrier != slot;
    if (missed) {
        skater.stagger_ticks = std::max(skater.stagger_ticks, to_ticks(rules.checking.overreach_seconds));
        skater.velocity = skater.velocity * overreach_speed_kept;
    }
    if (!is_poking(skater, rules) || !may_take_puck(world, slot)) return;
    const Vec2 puck = world.puck.position;
    if (!within(skater.position, puck, rules.checking.poke_reach) || is_shielded(world, skater.position) ||
        clear_share(rules.rink, skater.position, puck) < 0.999) {
        return;
    }

    events.push_back({.kind = EventKind::Poke,
                      .position = puck,
                      .speed = rules.checking.poke_speed,
                      .team = team_of(slot),
                      .actor = slot,
                      .other = world.possession.carrier});
    // Swept the way the checker is steering, so that a good poke can be skated on to.
    const Vec2 sweep = unit(unit(puck - skater.position) + skater.input.steer());
    knock_loose(world, rules, world.puck.velocity / 3 + sweep * rules.checking.poke_speed);
    skater.no_touch_ticks = to_ticks(rules.checking.poke_seconds) + 1;
}

bool try_body_check(World& world, const Rules& rules, Slot hitter, Slot victim, Events& events) {
    if (world.possession.carrier != victim || !may_take_puck(world, hitter)) return false;
    Skater& checker = world.skaters[hitter];
    Skater& carrier = world.skaters[victim];
    const bool meant = is_poking(checker, rules) || (checker.input.holds(Button::Sprint) && !checker.winded);
    const Vec2 normal = unit(carrier.position - checker.position);
    const double closing = dot(checker.velocity - carrier.velocity, normal);
    // Standing in the way is no check: the hitter must bring speed of his own.
    if (!meant || closing < rules.checking.hit_speed ||
        dot(checker.velocity, normal) < rules.checking.hit_speed / 2) {
        return false;
    }

    events.push_back({.kind = EventKind::Hit,
                      .position = lerp(checker.position, carrier.position, 0.5),
                      .speed = closing,
                      .team = team_of(hitter),
                      .actor = hitter,
                      .other = victim});
    knock_loose(world, rules, carrier.velocity * 0.7 + normal * (closing / 3));
    carrier.stagger_ticks = to_ticks(rules.checking.stagger_seconds);
    // A poke that became a hit is over, and has not missed.
    checker.check_ticks = std::min(checker.check_ticks, poke_end_ticks(rules) - 1);
    return true;
}

}  // namespace bankshot
