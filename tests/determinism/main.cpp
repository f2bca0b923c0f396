// Plays one scripted match under each rule set, and compares a hash of every tick with the golden one.
#include <cinttypes>
#include <cstdio>
#include <set>

#include "common/game/referee.hpp"
#include "common/game/step.hpp"
#include "common/game/world_fields.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

// When a change to the rules is meant, put the new hash here and raise simulation_revision.
constexpr std::uint64_t golden_hash = 0x40693CB0C822C597;

// Crude hockey that uses every button. It owes nothing to the bots, so they can change freely.
Input script(const World& world, const Rules& rules, Slot slot) {
    Dice dice{world.seed, world.tick / 12, slot};
    const Vec2 place = world.skaters[slot].position;
    const Vec2 net{world.attacking_end(team_of(slot)) * rules.rink.goal_line(), dice.between(-0.9, 0.9)};
    const Vec2 wander{dice.between(-4, 4), dice.between(-4, 4)};
    const bool carrying = world.possession.carrier == slot;
    const bool close = length(net - place) < 14;

    Input input;
    input.set_steer((carrying ? net : world.puck.position) - place + wander * (slot % max_team_size));
    input.set_aim(close ? net : place + wander);
    input.set(Button::Shoot, dice.chance(close ? 0.6 : 0.05));
    input.set(Button::Pass, dice.chance(0.1));
    input.set(Button::Check, dice.chance(0.2));
    input.set(Button::Sprint, dice.chance(0.4));
    input.set(Button::Bank, dice.chance(0.2));
    input.set(Button::Lift, dice.chance(0.3));
    input.set(slot % max_team_size < 2 ? Button::Follow : Button::Bot);
    return input;
}

int check() {
    std::uint64_t hash = 0;
    std::set<EventKind> seen;
    for (const RuleSet rule_set : {RuleSet::Classic, RuleSet::Aerial}) {
        const Rules rules = make_rules({.rule_set = rule_set, .period_seconds = 120, .overtime_seconds = 60});
        World world = make_world(rules, 2026, max_team_size);
        world.controls[1].handicap = 7;
        begin_match(world, rules);
        while (world.match.phase != Phase::Final) {
            Inputs inputs;
            for (Slot slot = 0; slot < slot_count; ++slot) inputs[slot] = script(world, rules, slot);
            for (const Event& event : step(world, inputs, rules)) seen.insert(event.kind);
            hash = hash * 31 + hash_world(world);
        }
    }
    std::printf("Hash 0x%016" PRIX64 ", golden 0x%016" PRIX64 ", %zu kinds of event\n", hash, golden_hash,
                seen.size());
    // A match in which nothing happens would prove nothing.
    const bool eventful = seen.contains(EventKind::Goal) && seen.contains(EventKind::Save) &&
                          seen.contains(EventKind::Landing) && seen.contains(EventKind::Switch);
    return hash == golden_hash && eventful ? 0 : 1;
}

}  // namespace
}  // namespace bankshot

int main() {
    return bankshot::check();
}
