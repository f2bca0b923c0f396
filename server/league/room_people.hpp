#pragma once

#include <vector>

#include "server/league/records.hpp"
#include "server/room/room.hpp"

namespace bankshot {

// As many as a room keeps.
inline constexpr int max_tonight_rows = 100;

// Whom the league takes this key for.
[[nodiscard]] inline PersonId identity_of(PersonId person, const Identities& identities) {
    return identities.contains(person) ? identities.at(person) : person;
}

// On the ice or in the stands.
[[nodiscard]] std::vector<PersonId> people_in(const Room& room);

// The room's table of the night, from what tonight_in() gives.
[[nodiscard]] Leaderboard leaderboard_of(const std::vector<PersonRow>& rows, const Room& room,
                                         const Identities& identities);

}  // namespace bankshot
