#pragma once

#include "server/league/results.hpp"

// Every change to the league's database. Each is one transaction.
//
// A match is stored at its final horn, but held back. It is published, and only then enters the tables, once
// delayed spectators have seen its end too.
namespace bankshot {

// Makes it if it is new, with this key or a random one.
LeagueId open_league(Database& db, const std::string& scope, const std::string& key = {});

// Zero if it has not been stored.
[[nodiscard]] std::int64_t stored_id(Database& db, const FinishedMatch& match);
// Returns the match's id.
std::int64_t store_match(Database& db, const FinishedMatch& match);
// It also goes into its room's cup, if the room was lined up for it. Returns a line about that for the room,
// or none.
std::string publish_match(Database& db, std::int64_t id);

// With an empty name, it is "Season N".
Season start_season(Database& db, const std::string& name);
// It leaves the tables and any cup, and keeps its page.
void void_match(Database& db, const MatchSummary& match);
// All that `from` has done, and does from now on, is `into`'s.
void merge_people(Database& db, PersonId from, PersonId into);
// Takes his name and record out of everything, and withdraws the replays that he is in. Returns how many.
std::size_t forget_person(Database& db, PersonId person);

void save_levels(Database& db, std::int64_t league, const std::map<PersonId, Levels>& levels);
void save_cup(Database& db, std::int64_t league, const StoredCup& stored);

// The change to the rating of each home player, and the opposite of each away player's. `outcome` is 1 for a
// home win, 0.5 for a draw and 0 for a loss.
[[nodiscard]] double rating_change(PerTeam<double> mean_ratings, double outcome);

}  // namespace bankshot
