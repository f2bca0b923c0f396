#pragma once

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"
#include "common/physics/flight.hpp"

namespace bankshot {

// Moves a puck that nobody has through the skaters and goalies, and lets the game answer each contact.
PuckTrace play_loose_puck(World& world, const Rules& rules, Events& events);

}  // namespace bankshot
