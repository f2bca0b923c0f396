#pragma once

#include "server/league/results.hpp"

// Adds to the league's database. Each change is one transaction. Changes to the past are in corrections.hpp.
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

// With an empty name, it is "Season N". None if another season has the name.
[[nodiscard]] std::optional<Season> start_season(Database& db, const std::string& name);

void save_levels(Database& db, std::int64_t league, const std::map<PersonId, Levels>& levels);
void save_cup(Database& db, std::int64_t league, const StoredCup& stored);

}  // namespace bankshot
