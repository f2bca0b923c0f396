#pragma once

#include <vector>

#include "server/league/results.hpp"

// Keeps a season's two tables, so that no page has to add one up.
//
// What a match earns its people is settled once, when it is stored, and a rating is 1000 and the sum of
// those. To work the ratings out again after a change to the past would move people who had no part in it:
//
//   Ann beats Bob, +16.   Bob beats Cy, +17.   Void the first: Ann and Bob get their 16 back. Cy stays.
namespace bankshot {

// One person's part in a match.
struct Share {
    PersonId person = no_person;
    Team team = Team::Home;
    double rating = first_rating;
    double handicap_points = 0;
    double earned = 0;
};

// The change to the rating of each home player, and the opposite of each away player's. `outcome` is 1 for a
// home win, 0.5 for a draw and 0 for a loss.
[[nodiscard]] double rating_change(PerTeam<double> mean_ratings, double outcome);

// Of those who share in the result, with their present ratings.
[[nodiscard]] std::vector<Share> shares_in(Database& db, const MatchSummary& match);
// Works out what the match earns each of them, and stores that.
void rate_match(Database& db, const MatchSummary& match, std::vector<Share>& shares);

void add_to_tables(Database& db, const MatchSummary& match);
// The match must be void already.
void take_from_tables(Database& db, const MatchSummary& match);

// These add up the matches that count.
void recount_person(Database& db, std::int64_t league, std::int64_t season, PersonId person);
void recount_teams(Database& db, std::int64_t league, std::int64_t season);

}  // namespace bankshot
