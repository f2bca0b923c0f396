#pragma once

#include <cstdint>
#include <optional>

#include "common/game/step.hpp"

namespace bankshot {

// Live play on an empty rink, for a test to put skaters and the puck where it wants them.
struct Scrimmage {
    explicit Scrimmage(const MatchSettings& settings = no_goalies(RuleSet::Classic), std::uint32_t seed = 1);

    static MatchSettings no_goalies(RuleSet rule_set);

    Skater& place(Slot slot, Vec2 position, Vec2 velocity = {});
    void give_puck(Slot slot);
    void slide_puck(Vec2 position, Vec2 velocity);

    void run_ticks(int ticks);
    void run_seconds(double seconds);
    // Stops after the tick with such an event, and returns it; none if the time runs out first.
    std::optional<Event> run_until(EventKind kind, double seconds = 5);
    // Holds the button for some ticks, and runs the tick that lets it go and any swing that follows.
    void press(Slot slot, Button button, int ticks = 1);

    [[nodiscard]] int count(EventKind kind) const;
    // Throws if there has been none.
    [[nodiscard]] const Event& last(EventKind kind) const;

    Rules rules;
    World world;
    Inputs inputs{};
    Events events;
};

}  // namespace bankshot
