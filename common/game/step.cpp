#include "common/game/step.hpp"

#include "common/game/checking.hpp"
#include "common/game/faceoff.hpp"
#include "common/game/follow.hpp"
#include "common/game/goalie.hpp"
#include "common/game/loose_puck.hpp"
#include "common/game/possession.hpp"
#include "common/game/referee.hpp"
#include "common/game/shooting.hpp"
#include "common/game/skating.hpp"
#include "common/game/timers.hpp"
#include "common/game/world_fields.hpp"
#include "common/physics/goal_frame.hpp"

namespace bankshot {
namespace {

bool puck_in_play(const MatchState& match) {
    return (match.phase == Phase::Live || match.phase == Phase::WarmUp) && match.dead_puck_ticks == 0;
}

void play_puck(World& world, const Rules& rules, const Inputs& before, Events& events, PuckTrace& trace) {
    for (const Team team : both_teams) {
        if (rules.has_goalie(team)) tend_goal(world, rules, team, events);
    }
    if (world.possession.carrier) {
        carry_puck(world, rules);
        if (in_net(rules.rink, world.puck))
            return award_goal(world, rules, sign_of(world.puck.position.x), events);
    }
    // Every stick before any poke, so that a swing begun on the same tick beats a check from whichever slot.
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (world.in_play(slot)) work_stick(world, rules, slot, before[slot], events);
    }
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (world.in_play(slot)) work_poke(world, rules, slot, before[slot], events);
    }
    if (world.puck_frozen()) return;
    if (!world.possession.carrier) trace = play_loose_puck(world, rules, events);
    for (const Team team : both_teams) {
        if (rules.has_goalie(team) && puck_in_play(world.match)) try_freeze(world, rules, team, events);
    }
}

void play(World& world, const Rules& rules, const Inputs& before, Events& events, PuckTrace& trace) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (world.in_play(slot))
            skate(world.skaters[slot], rules, world.possession.carrier == slot,
                  world.controls[slot].coasting);
    }
    collide_skaters(world, rules, events);
    if (puck_in_play(world.match)) {
        play_puck(world, rules, before, events, trace);
    } else {
        trace = move_puck(world.puck, rules.rink, rules.puck);
    }
}

}  // namespace

Events step(World& world, const Inputs& inputs, const Rules& rules, PuckTrace* trace) {
    ++world.tick;
    Events events;
    if (world.match.paused) return events;

    const Inputs before = held_inputs(world);
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (world.skaters[slot].on_ice) world.skaters[slot].input = inputs[slot];
    }
    end_coasting(world);
    PuckTrace puck_trace;
    // Nothing moves before the puck drops, whatever is held.
    if (world.match.phase != Phase::Faceoff) play(world, rules, before, events, puck_trace);
    follow_puck(world, rules, before, events);
    contest_draw(world, before, events);
    run_timers(world, rules, events);
    keep_time(world, rules, events);
    if (!world.possession.carrier) world.possession.swing = {};
    round_to_wire(world);

    for (Event& event : events) event.tick = world.tick;
    if (trace != nullptr) *trace = std::move(puck_trace);
    return events;
}

Inputs held_inputs(const World& world) {
    Inputs inputs;
    for (Slot slot = 0; slot < slot_count; ++slot) inputs[slot] = world.skaters[slot].input;
    return inputs;
}

bool aim_matters(const World& world, Slot slot, const Input& input) {
    const Skater& skater = world.skaters[slot];
    const bool passes =
        world.possession.carrier == slot && input.holds(Button::Pass) && !skater.input.holds(Button::Pass);
    const bool winds_up = input.holds(Button::Shoot) && !skater.input.holds(Button::Shoot);
    return skater.on_ice && (passes || winds_up || skater.wind_up_ticks > 0);
}

Input without_idle_aim(const World& world, Slot slot, Input input) {
    if (aim_matters(world, slot, input)) return input;
    input.aim_x = world.skaters[slot].input.aim_x;
    input.aim_y = world.skaters[slot].input.aim_y;
    return input;
}

}  // namespace bankshot
