#pragma once

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// Moves one skater through a tick by his own `input`. He may end up overlapping something.
void skate(Skater& skater, const Rules& rules, bool carrying, bool coasting);

// Pushes him back out of the boards and nets, and returns how hard he hit them.
double keep_on_ice(Skater& skater, const Rules& rules);

// Settles every overlap among skaters, goalies and the rink. Body checks happen here.
void collide_skaters(World& world, const Rules& rules, Events& events);

}  // namespace bankshot
