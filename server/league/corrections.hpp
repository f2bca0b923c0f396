#pragma once

#include "server/league/results.hpp"

// Changes to the league's past. Each is one transaction, and changes nobody whom it does not name, except
// that a void match no longer earns its people anything.
namespace bankshot {

// It leaves the tables and any cup, and keeps its page.
void void_match(Database& db, const MatchSummary& match);
// All that `from` has done, and does from now on, is `into`'s: in one league, or with 0 in all of them. Both
// must be as resolve_person() gives them for that league.
void merge_people(Database& db, PersonId from, PersonId into, std::int64_t league = 0);
// Takes the person's name and record out of everything, and withdraws the replays that hold the name. Returns
// how many.
std::size_t forget_person(Database& db, PersonId person);

}  // namespace bankshot
