#include "tests/support/scrimmage.hpp"

#include <algorithm>
#include <stdexcept>

#include "common/game/goalie.hpp"
#include "common/game/possession.hpp"
#include "common/game/referee.hpp"

namespace bankshot {

Scrimmage::Scrimmage(const MatchSettings& settings, std::uint32_t seed)
    : rules{make_rules(settings)}, world{make_world(rules, seed, 0)} {
    world.match.phase = Phase::Live;
}

MatchSettings Scrimmage::no_goalies(RuleSet rule_set) {
    return {.rule_set = rule_set, .goalies = {GoalieLevel::None, GoalieLevel::None}};
}

Skater& Scrimmage::place(Slot slot, Vec2 position, Vec2 velocity) {
    return world.skaters[slot] = {.on_ice = true, .position = position, .velocity = velocity};
}

void Scrimmage::give_puck(Slot slot) {
    const Skater& skater = world.skaters[slot];
    slide_puck(skater.position + direction(skater.facing) * rules.stick.carry_reach, skater.velocity);
    note_touch(world.possession, slot);
    world.possession.carrier = slot;
}

void Scrimmage::slide_puck(Vec2 position, Vec2 velocity) {
    world.puck = {.position = position, .velocity = velocity};
    world.possession.carrier.reset();
    for (const Team team : both_teams) set_goalie(world, rules, team);
}

void Scrimmage::run_ticks(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        for (const Event& event : step(world, inputs, rules)) events.push_back(event);
    }
}

void Scrimmage::run_seconds(double seconds) {
    run_ticks(to_ticks(seconds));
}

std::optional<Event> Scrimmage::run_until(EventKind kind, double seconds) {
    const int before = count(kind);
    for (int tick = 0; tick < to_ticks(seconds); ++tick) {
        run_ticks(1);
        if (count(kind) > before) return last(kind);
    }
    return std::nullopt;
}

void Scrimmage::press(Slot slot, Button button, int ticks) {
    inputs[slot].set(button);
    run_ticks(ticks);
    inputs[slot].set(button, false);
    run_ticks(1);
    run_ticks(world.possession.swing.ticks);
}

int Scrimmage::count(EventKind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

const Event& Scrimmage::last(EventKind kind) const {
    const auto found =
        std::find_if(events.rbegin(), events.rend(), [&](const Event& event) { return event.kind == kind; });
    if (found == events.rend()) throw std::logic_error{"no such event has happened"};
    return *found;
}

}  // namespace bankshot
