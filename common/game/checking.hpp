#pragma once

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// The two ways to take the puck off a carrier.
namespace bankshot {

[[nodiscard]] bool is_poking(const Skater& skater, const Rules& rules);

// Whether the carrier's body shields the puck from a stick at this place. Someone must have the puck.
[[nodiscard]] bool is_shielded(const World& world, Vec2 from);

// Starts a poke on a press of Check, and frees the puck if a poking stick reaches it. A poke that
// misses leaves the skater slow and off balance.
void work_poke(World& world, const Rules& rules, Slot slot, const Input& before, Events& events);

// For two skaters who touch, before they bounce apart. Returns whether `hitter` freed the puck.
bool try_body_check(World& world, const Rules& rules, Slot hitter, Slot victim, Events& events);

}  // namespace bankshot
