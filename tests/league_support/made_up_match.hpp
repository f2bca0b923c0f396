#pragma once

#include <string>
#include <vector>

#include "server/league/records.hpp"

namespace bankshot {

// The same person for the same name.
[[nodiscard]] PersonId person_called(const std::string& name);

// A whole box score with no play behind it. An empty name is a bot. A team's goals go round its skaters, each
// with an assist from the next.
[[nodiscard]] FinishedMatch made_up_match(const PerTeam<std::vector<std::string>>& skaters,
                                          PerTeam<std::int32_t> score, const Kits& kits = {});

}  // namespace bankshot
