#include "common/game/timers.hpp"

#include <algorithm>

#include "common/game/possession.hpp"

namespace bankshot {
namespace {

// Enough to fetch the puck from the far end. It has a limit, or a side that leads could leave the puck lying.
constexpr double max_forfeit_seconds = 12;
constexpr double forfeit_grace_seconds = 0.5;  // after the others have touched it
constexpr std::int32_t camp_drain = 2;         // ticks taken off for each tick away

bool has_skaters(const World& world, Team team) {
    const auto slots = slots_of(team);
    return std::any_of(slots.begin(), slots.end(), [&](Slot slot) { return world.skaters[slot].on_ice; });
}

void run_puck_clock(World& world, const Rules& rules, Events& events) {
    Possession& possession = world.possession;
    const bool passing = possession.flight == Flight::Pass && world.puck.velocity != Vec2{};
    if (!possession.carrier && !passing && !world.puck_frozen()) return;
    possession.stall_ticks = std::min(possession.stall_ticks + 1, stall_limit_ticks);
    if (possession.stall_ticks < stall_limit_ticks || !possession.carrier || possession.swing.ticks > 0)
        return;

    events.push_back({.kind = EventKind::Stall,
                      .position = world.puck.position,
                      .team = possession.team,
                      .actor = possession.carrier});
    knock_loose(world, rules, world.puck.velocity / 4);
    possession.stall_ticks = 0;
    possession.forfeit_ticks = to_ticks(max_forfeit_seconds);
}

void run_forfeit(World& world) {
    if (world.possession.forfeit_ticks == 0) return;
    --world.possession.forfeit_ticks;
    for (const Slot slot : slots_of(world.possession.team)) {
        if (world.skaters[slot].on_ice) world.skaters[slot].no_touch_ticks = to_ticks(forfeit_grace_seconds);
    }
}

void run_camp_timer(World& world, const Rules& rules, Slot slot, Events& events) {
    Skater& skater = world.skaters[slot];
    const Team team = team_of(slot);
    const bool camping =
        world.possession.carrier != slot && is_camping_at(world, rules, team, skater.position);
    if (is_camper(skater)) {
        const Vec2 net = rules.rink.goal_centre(world.attacking_end(team));
        if (!camping && !within(skater.position, net, camp_clear_radius(rules.rink))) skater.camp_ticks = 0;
        return;
    }
    skater.camp_ticks = camping ? skater.camp_ticks + 1 : std::max(0, skater.camp_ticks - camp_drain);
    if (is_camper(skater))
        events.push_back(
            {.kind = EventKind::Camping, .position = skater.position, .team = team, .actor = slot});
}

}  // namespace

bool is_camping_at(const World& world, const Rules& rules, Team team, Vec2 place) {
    const double end = world.attacking_end(team);
    return within(place, rules.rink.goal_centre(end), camp_radius) ||
           (place.x * end > rules.rink.blue_line() && world.puck.position.x * end < 0);
}

void run_timers(World& world, const Rules& rules, Events& events) {
    // Someone who practises alone keeps nobody waiting.
    if (!rules.match.timers || world.match.phase != Phase::Live || world.match.in_shootout() ||
        !has_skaters(world, Team::Home) || !has_skaters(world, Team::Away)) {
        world.possession.stall_ticks = world.possession.forfeit_ticks = 0;
        for (Skater& skater : world.skaters) skater.camp_ticks = 0;
        return;
    }
    run_puck_clock(world, rules, events);
    run_forfeit(world);
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (world.skaters[slot].on_ice) run_camp_timer(world, rules, slot, events);
    }
}

}  // namespace bankshot
