#pragma once

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// Having the puck: taking it, carrying it and losing it.
namespace bankshot {

// How far from his centre this skater can take the puck as it is moving now; zero if he cannot.
[[nodiscard]] double catching_reach(const World& world, const Rules& rules, Slot slot);

// He takes the puck where it is, and its momentum with it.
void take_puck(World& world, const Rules& rules, Slot slot, Events& events);

// Draws the puck towards the carrier's blade. It is never pushed: it lies on a clear line from his centre,
// so no number of skaters can squeeze it through the boards or a net.
void carry_puck(World& world, const Rules& rules);

// The carrier loses the puck, and cannot take it straight back.
void knock_loose(World& world, const Rules& rules, Vec2 velocity);

// Records who had the puck, for goals and assists.
void note_touch(Possession& possession, Slot slot);

}  // namespace bankshot
