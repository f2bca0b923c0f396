#pragma once

#include <set>

#include "common/wire/league_messages.hpp"
#include "server/league/records.hpp"

namespace bankshot {

// What a request may need to know of the people in the room.
struct CupPeople {
    CupPlayer chosen;                 // whom its member and seat stand for
    std::vector<CupPlayer> entrants;  // those who have come to play, best first
    std::set<PersonId> present;
};

// Does what the owner asks, or says why not.
[[nodiscard]] std::optional<std::string> apply_request(StoredCup& stored, const CupRequest& request,
                                                       const CupPeople& people = {});

}  // namespace bankshot
