#pragma once

#include <optional>
#include <vector>

#include "common/game/person.hpp"
#include "common/game/team.hpp"

namespace bankshot {

// The wins of two teams that keep meeting, and of the one team that keeps winning. A team is its people, in
// the order of their IDs, and a team of bots has none.
struct Series {
    using Teams = PerTeam<std::vector<PersonId>>;

    // With `open_teams`, a team is still itself when people join or leave it, so long as one of them stays
    // and none comes over from the other side.
    void note_match(const Teams& played, std::optional<Team> winner, bool open_teams);
    // Zero for teams that have not just met. The wins follow a team that has changed ends.
    [[nodiscard]] PerTeam<int> wins_of(const Teams& now, bool open_teams) const;

    Teams teams;  // of the last match
    PerTeam<int> wins;
    std::vector<PersonId> unbeaten;  // who won it
    int wins_in_a_row = 0;
};

}  // namespace bankshot
