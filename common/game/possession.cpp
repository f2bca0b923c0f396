#include "common/game/possession.hpp"

#include <algorithm>
#include <cassert>

#include "common/game/goalie.hpp"
#include "common/game/timers.hpp"
#include "common/physics/flight.hpp"

namespace bankshot {
namespace {

constexpr double stickhandling_speed = 9;  // m/s, relative to the skater
constexpr double fumble_seconds = 0.45;

}  // namespace

double catching_reach(const World& world, const Rules& rules, Slot slot) {
    const Skater& skater = world.skaters[slot];
    if (skater.no_touch_ticks > 0 || !has_stick(skater)) return 0;
    // A shootout has no rebounds.
    if (world.match.in_shootout()) return 0;
    const Possession& possession = world.possession;
    const double speed = length(world.puck.velocity);
    if (speed <= rules.stick.loose_speed) return rules.stick.receive_reach;
    if (speed > rules.stick.catch_speed || possession.flight == Flight::Shot) return 0;
    const bool ours = possession.flight == Flight::Pass && possession.team == team_of(slot);
    return ours ? rules.stick.receive_reach : rules.stick.intercept_reach;
}

void take_puck(World& world, const Rules& rules, Slot slot, Events& events) {
    Skater& skater = world.skaters[slot];
    Possession& possession = world.possession;
    const bool completes_pass = possession.flight == Flight::Pass && possession.team == team_of(slot);
    events.push_back({.kind = EventKind::Reception,
                      .position = world.puck.position,
                      .speed = distance(world.puck.velocity, skater.velocity),
                      .team = team_of(slot),
                      .actor = slot,
                      .other = completes_pass ? possession.touches[0] : std::nullopt,
                      .completes_pass = completes_pass});

    skater.velocity += (world.puck.velocity - skater.velocity) * (puck_mass / (puck_mass + skater_mass));
    skater.call_ticks = 0;
    const bool from_teammate =
        completes_pass && possession.touches[0] && (possession.touches[0] != slot || possession.followed);
    if (from_teammate && world.puck.position.x * world.attacking_end(team_of(slot)) > 0)
        possession.stall_ticks = 0;
    world.puck = {.position = world.puck.position, .velocity = skater.velocity};
    note_touch(possession, slot);
    possession.carrier = slot;
    possession.flight = Flight::Loose;
    possession.receiver.reset();
    possession.tipped = possession.screened = possession.followed = false;
    possession.swing = {};
    alert_goalies(world, rules);
}

void carry_puck(World& world, const Rules& rules) {
    assert(world.possession.carrier);
    const Skater& carrier = world.skaters[*world.possession.carrier];
    const Vec2 blade = carrier.position + direction(carrier.facing) * rules.stick.carry_reach;
    const Vec2 along = world.puck.position + carrier.velocity * tick_seconds;
    const Vec2 wish = along + capped(blade - along, stickhandling_speed * tick_seconds);
    world.puck = {.position = lerp(carrier.position, wish, clear_share(rules.rink, carrier.position, wish)),
                  .velocity = carrier.velocity};
}

void knock_loose(World& world, const Rules& rules, Vec2 velocity) {
    assert(world.possession.carrier);
    Skater& carrier = world.skaters[*world.possession.carrier];
    carrier.no_touch_ticks = to_ticks(fumble_seconds);
    carrier.wind_up_ticks = 0;
    world.possession.carrier.reset();
    world.puck.velocity = velocity;
    alert_goalies(world, rules);
}

void note_touch(Possession& possession, Slot slot) {
    auto& touches = possession.touches;
    if (possession.team != team_of(slot)) {
        possession.earlier_touch = touches[0];
        possession.team = team_of(slot);
        possession.stall_ticks = possession.forfeit_ticks = 0;
        touches = {};
    }
    // He moves to the front, so that nobody assists his own goal.
    const auto old_place = std::find(touches.begin(), touches.end() - 1, slot);
    std::rotate(touches.begin(), old_place, old_place + 1);
    touches[0] = slot;
}

}  // namespace bankshot
