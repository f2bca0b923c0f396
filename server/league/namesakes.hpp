#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "server/league/database.hpp"
#include "server/league/records.hpp"

namespace bankshot {

// After this many matches a key is no longer new, so a second Ann is not asked for ever if she is the first.
inline constexpr std::int64_t max_matches_of_new_key = 10;

// Someone whom a league knows under the name that a new key has come with.
struct Namesake {
    PersonId person = no_person;
    std::string name;
    std::uint32_t played = 0;
};

// For each of these people whose key is new to the league, those who had the name before, in its results or
// in the cup. The one who has played most is first.
[[nodiscard]] std::map<PersonId, std::vector<Namesake>> find_namesakes(
    Database& db, std::int64_t league, const Cup& cup, const std::map<PersonId, std::string>& names);

}  // namespace bankshot
