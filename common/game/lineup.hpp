#pragma once

#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// Who is on the ice, and where they stand for a faceoff.
namespace bankshot {

// Skaters a side for this many people, with bots in the places that are left. Under `auto`, one person a side
// leads a team of three, as do people who face only bots, and a larger group plays with the people present.
[[nodiscard]] int team_size_for(const MatchSettings& settings, PerTeam<int> people);

// Brings a skater on, in any phase. One who is already on stays as he is.
void send_on(World& world, const Rules& rules, Slot slot);

// Takes a skater off, in any phase. He leaves the puck behind.
void take_off(World& world, Slot slot);

// Everyone at rest in his faceoff place, and the puck on the centre spot. In a shootout, the next
// skater of the shooting team has it there, and the others wait by the boards.
void line_up(World& world, const Rules& rules);

}  // namespace bankshot
