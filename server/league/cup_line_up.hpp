#pragma once

#include <map>

#include "common/game/cup.hpp"
#include "server/room/room.hpp"

// Seating a cup match. `identities` says who each person in the room is after any merging.
namespace bankshot {

using Identities = std::map<PersonId, PersonId>;

// Whether a match in these kits is the cup's.
[[nodiscard]] bool is_lined_up(const Cup& cup, const Kits& worn);

// Gives the room the kits of the fixture that is to be played, and brings its people on. Bots play for the
// absent.
void call_line_up(Room& room, const Cup& cup, const Identities& identities);

// For a room that is lined up: moves anyone who has taken the wrong place.
void keep_line_up(Room& room, const Cup& cup, const Identities& identities);

}  // namespace bankshot
