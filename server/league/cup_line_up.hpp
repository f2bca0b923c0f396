#pragma once

#include <vector>

#include "server/league/cup_requests.hpp"
#include "server/room/room.hpp"

// Keeps a room in step with its cup. Once the room has been lined up for one fixture, it goes on from each to
// the next, until the cup is over or the owner asks for a friendly:
//
//   lined up --> played --> its result is in the cup --> the final score is taken down --> lined up
//
// From the horn until then, the room's countdown waits, so Ready can only start the cup's next match.
namespace bankshot {

// Release 2 stored no fixture's ID with a room or a result, and knew the cup's match by its teams' names.
[[nodiscard]] FixtureId fixture_by_names(const StoredCup& stored, const Kits& worn);

// Gives the room the kits of the fixture that is to be played, and brings its people on. Bots play for the
// absent.
void call_line_up(Room& room, const StoredCup& stored, const Identities& identities);
// The room's next match is a friendly, between teams that no longer have the cup's names. Those whom the cup
// had benched come on again.
void leave_cup(Room& room);

// Several times a second, unless the room waits for the league. Moves anyone who has taken the wrong place,
// and returns whether it is time to line up the next fixture.
[[nodiscard]] bool follow_cup(Room& room, const StoredCup& stored, const Identities& identities);

// The people are as the room knows them, before any merging.
[[nodiscard]] CupPeople people_for(const CupRequest& request, const Room& room);
// The cup as the room's lobby is to show it.
[[nodiscard]] Cup cup_in_lobby(const Room& room, const StoredCup& stored, const Identities& identities);
// A line for the chat, or nothing while the cup has no champion.
[[nodiscard]] std::string champion_in_words(const Cup& cup);

}  // namespace bankshot
