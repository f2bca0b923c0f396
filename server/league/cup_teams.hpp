#pragma once

#include <string>
#include <vector>

#include "common/game/cup.hpp"

// The teams of a cup that is made from the people present. Each is called after its people.
namespace bankshot {

// `people` come best first, and the teams in the order of their seeding. In pairs, the best plays with the
// worst, and so on inwards. Of an odd number, the best has a bot for a partner.
[[nodiscard]] std::vector<CupTeam> teams_of(const std::vector<CupPlayer>& people, bool in_pairs);

// A team's name with "Former" in place of this person's, if it is called after them.
[[nodiscard]] std::string without_name(const std::string& team, const std::string& person);

}  // namespace bankshot
