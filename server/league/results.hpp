#pragma once

#include <optional>

#include "common/wire/league_messages.hpp"
#include "server/league/database.hpp"
#include "server/league/records.hpp"
#include "server/room/levels.hpp"

// The questions that pages and lobbies ask of the database. Each is answered from an index, in a time that
// does not grow with the number of matches.
namespace bankshot {

// A stretch of a table. A `count` of -1 is all of it.
struct Slice {
    std::int64_t skip = 0;
    std::int64_t count = -1;
};

[[nodiscard]] std::optional<LeagueId> find_league(Database& db, const std::string& scope);
[[nodiscard]] std::optional<LeagueId> league_with_key(Database& db, const std::string& key);

// The present one first.
[[nodiscard]] std::vector<Season> list_seasons(Database& db);

// Newest first: those that count, from before the match with this id. A season of 0 is any.
[[nodiscard]] std::vector<MatchSummary> list_matches(Database& db, std::int64_t league, std::int64_t season,
                                                     std::int64_t before, int count);
[[nodiscard]] std::optional<MatchSummary> find_match(Database& db, const std::string& link);
[[nodiscard]] MatchSummary match_with_id(Database& db, std::int64_t id);
[[nodiscard]] BoxScore box_score_of(Database& db, std::int64_t match);

[[nodiscard]] std::vector<PersonRow> people_table(Database& db, std::int64_t league, std::int64_t season,
                                                  Slice slice);
[[nodiscard]] std::vector<TeamRow> team_table(Database& db, std::int64_t league, std::int64_t season,
                                              Slice slice);

// Of the matches that a room has played since it opened, best first.
[[nodiscard]] std::vector<PersonRow> tonight_in(Database& db, const std::string& instance_key, int count);
// None unless the match counts and was rated.
[[nodiscard]] std::vector<RatingChange> rating_changes_in(Database& db, const MatchSummary& match,
                                                          const Scoresheet& sheet);

// Who the person is now, after any merging. League 0 has only the merges that hold in every league.
[[nodiscard]] PersonId resolve_person(Database& db, PersonId person, std::int64_t league);
// Every key that the league takes for the same person, this one included.
[[nodiscard]] std::vector<PersonId> keys_of(Database& db, PersonId person, std::int64_t league);
[[nodiscard]] std::optional<std::string> name_in_league(Database& db, std::int64_t league, PersonId person);
[[nodiscard]] std::optional<Levels> levels_of(Database& db, std::int64_t league, PersonId person);
// Latest first, as is the next.
[[nodiscard]] std::vector<PersonRow> seasons_of(Database& db, std::int64_t league, PersonId person);
[[nodiscard]] std::vector<Appearance> appearances_of(Database& db, std::int64_t league, PersonId person,
                                                     int count);
[[nodiscard]] std::vector<NotedGoal> best_goals_of(Database& db, std::int64_t league, PersonId person,
                                                   int count);

// An empty one if the room has had none.
[[nodiscard]] StoredCup cup_of_room(Database& db, std::int64_t league, const std::string& room);
[[nodiscard]] std::optional<StoredCup> find_cup(Database& db, std::int64_t league, std::int64_t id);
// Latest first.
[[nodiscard]] std::vector<StoredCup> list_cups(Database& db, std::int64_t league, int count);

}  // namespace bankshot
