#pragma once

#include <map>

#include "server/league/records.hpp"
#include "server/room/room.hpp"

// Seating a cup match. `identities` says who each person in the room is after any merging.
namespace bankshot {

using Identities = std::map<PersonId, PersonId>;

[[nodiscard]] bool is_lined_up(const Room& room, const StoredCup& stored);

// Release 2 stored no fixture's ID with a room or a result, and knew the cup's match by its teams' names.
[[nodiscard]] FixtureId fixture_by_names(const StoredCup& stored, const Kits& worn);

// Gives the room the kits of the fixture that is to be played, and brings its people on. Bots play for the
// absent.
void call_line_up(Room& room, const StoredCup& stored, const Identities& identities);

// For a room that is lined up: moves anyone who has taken the wrong place.
void keep_line_up(Room& room, const Cup& cup, const Identities& identities);

}  // namespace bankshot
