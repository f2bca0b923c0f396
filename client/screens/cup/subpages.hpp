#pragma once

#include <string>
#include <vector>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

// The pages that the cup's page leads to.
namespace bankshot {

// One match of the cup, with its people. The owner can play it out of turn, award it, or have it played
// again.
[[nodiscard]] Page fixture_page(JoinedRoom& joined, std::size_t number, const Screen& opened_from);
// The owner's page for one team of the cup. Nothing changes until it is saved. The number after the last
// team's makes a new one.
[[nodiscard]] Page cup_team_page(JoinedRoom& joined, std::size_t number);

// On the ice or in the stands.
[[nodiscard]] std::vector<ListedSpectator> people_in_room(const Session& session);
// The server knows a team's people by their keys, and tells the lobby their names. Null if no team has that
// person.
[[nodiscard]] const CupTeam* team_with(const Cup& cup, const std::string& name);

}  // namespace bankshot
