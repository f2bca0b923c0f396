#pragma once

#include <array>

namespace bankshot {

// The league's schema, as the steps that lead to it. A file's version is the number of steps that it has had,
// so a released step is never edited: add another.
inline constexpr std::array<const char*, 4> league_schema{R"(
-- The public league has the scope ''. Every other is seen only by those who have its key.
CREATE TABLE leagues (id INTEGER PRIMARY KEY, scope TEXT NOT NULL UNIQUE, key TEXT NOT NULL UNIQUE);

CREATE TABLE seasons (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO seasons VALUES (1, 'Season 1');

-- state is 0 while the stands are still behind, 1 once the match counts, and 2 if it is void.
-- finish is 0 in regular time, 1 in overtime, and 2 after a shootout.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, link TEXT NOT NULL UNIQUE, league INTEGER NOT NULL, season INTEGER NOT NULL,
    state INTEGER NOT NULL, room TEXT NOT NULL, started INTEGER NOT NULL,
    home TEXT NOT NULL, away TEXT NOT NULL, home_color INTEGER NOT NULL, away_color INTEGER NOT NULL,
    home_goals INTEGER NOT NULL, away_goals INTEGER NOT NULL, finish INTEGER NOT NULL);
CREATE INDEX matches_of_league ON matches (league, state, id);
CREATE INDEX matches_of_season ON matches (league, state, season, id);
CREATE INDEX matches_held_back ON matches (id) WHERE state = 0;

-- settings and sheet are in the protocol's own encoding. replay is a file's name, or '' if there is none.
-- occasion is the room's own name for the match, by which it is stored once however often it is reported.
CREATE TABLE box_scores (
    match INTEGER PRIMARY KEY, occasion TEXT NOT NULL UNIQUE, settings BLOB NOT NULL, sheet BLOB NOT NULL, title TEXT NOT NULL,
    replay TEXT NOT NULL, ticks INTEGER NOT NULL, goal_ticks TEXT NOT NULL);

-- A name is kept for each league, so that one given in private never shows in public.
CREATE TABLE people (person INTEGER, league INTEGER, name TEXT NOT NULL, PRIMARY KEY (person, league)) WITHOUT ROWID;
CREATE TABLE aliases (person INTEGER PRIMARY KEY, now_is INTEGER NOT NULL);

-- counts is 0 for someone who played too little to share in the result.
CREATE TABLE appearances (
    person INTEGER, league INTEGER, match INTEGER, team INTEGER NOT NULL, counts INTEGER NOT NULL,
    goals INTEGER NOT NULL, assists INTEGER NOT NULL, PRIMARY KEY (person, league, match)) WITHOUT ROWID;
CREATE INDEX appearances_of_match ON appearances (match);

CREATE TABLE goals (
    person INTEGER, league INTEGER, merit INTEGER, match INTEGER, number INTEGER,
    PRIMARY KEY (person, league, merit, match, number)) WITHOUT ROWID;

-- These two follow from the tables above, and are kept so that no page has to add up a season.
CREATE TABLE standings (
    league INTEGER, season INTEGER, person INTEGER, played INTEGER NOT NULL, won INTEGER NOT NULL,
    goals INTEGER NOT NULL, assists INTEGER NOT NULL, rating REAL NOT NULL,
    PRIMARY KEY (person, league, season)) WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (league, season, rating DESC, won DESC, goals DESC, person, played, assists);
CREATE TABLE team_standings (
    league INTEGER, season INTEGER, name TEXT COLLATE NOCASE, color INTEGER NOT NULL, played INTEGER NOT NULL,
    won INTEGER NOT NULL, drawn INTEGER NOT NULL, goals_for INTEGER NOT NULL, goals_against INTEGER NOT NULL,
    PRIMARY KEY (league, season, name)) WITHOUT ROWID;
CREATE INDEX team_standings_in_order ON team_standings (league, season, 3 * won + drawn DESC, goals_for - goals_against DESC);

-- A room's present cup is its latest. cup is JSON.
CREATE TABLE cups (id INTEGER PRIMARY KEY, league INTEGER NOT NULL, room TEXT NOT NULL, cup TEXT NOT NULL);
CREATE INDEX cups_of_room ON cups (league, room, id)
)",
                                                          R"(
-- The cup's match that it was played as. cup is 0 for a friendly, and NULL where release 2 did not say.
ALTER TABLE box_scores ADD COLUMN cup INTEGER;
ALTER TABLE box_scores ADD COLUMN fixture INTEGER;

-- What the person's handicap added to their rating in the expected result. It is stored as points, so that a
-- recount gives the same ratings even after levels have been given another worth.
ALTER TABLE appearances ADD COLUMN handicap_points REAL NOT NULL DEFAULT 0;

-- Each person's latest, whatever the season. handicap is NULL for someone who has had none yet.
CREATE TABLE levels (
    person INTEGER, league INTEGER, handicap INTEGER, bot_step INTEGER NOT NULL,
    PRIMARY KEY (person, league)) WITHOUT ROWID
)",
                                                          R"(
-- Who is to publish a result and post it. server is 0 once that one has ended. webhook is a digest of the URL,
-- or '' if there is nothing to post.
CREATE TABLE duties (
    match INTEGER PRIMARY KEY, server INTEGER NOT NULL, webhook TEXT NOT NULL, port INTEGER NOT NULL)
)",
                                                          R"(
-- What the match added to the person's rating, and their rating before it. earned is NULL if it was not rated.
ALTER TABLE appearances ADD COLUMN earned REAL;
ALTER TABLE appearances ADD COLUMN rating_before REAL;

-- with_people is 0 for a match of bots alone. It stays 1 when its people are forgotten.
-- own_away_color is the away team's own colour in a cup, whatever kit it wore.
ALTER TABLE box_scores ADD COLUMN with_people INTEGER NOT NULL DEFAULT 1;
ALTER TABLE box_scores ADD COLUMN own_away_color INTEGER;

-- league is 0 for a merge that holds in every league. One that holds in a single league is applied after it.
ALTER TABLE aliases RENAME TO old_aliases;
CREATE TABLE aliases (person INTEGER, league INTEGER, now_is INTEGER NOT NULL, PRIMARY KEY (league, person)) WITHOUT ROWID;
INSERT INTO aliases SELECT person, 0, now_is FROM old_aliases;
DROP TABLE old_aliases;

-- folded is the name as fold_case() gives it, since SQLite folds only ASCII.
DROP TABLE team_standings;
CREATE TABLE team_standings (
    league INTEGER, season INTEGER, folded TEXT, name TEXT NOT NULL, color INTEGER NOT NULL, played INTEGER NOT NULL,
    won INTEGER NOT NULL, drawn INTEGER NOT NULL, goals_for INTEGER NOT NULL, goals_against INTEGER NOT NULL,
    PRIMARY KEY (league, season, folded)) WITHOUT ROWID;
CREATE INDEX team_standings_in_order ON team_standings (league, season, 3 * won + drawn DESC, goals_for - goals_against DESC);

-- upgrade.cpp fills in the above for each of these, and then deletes its row.
CREATE TABLE seasons_to_upgrade AS SELECT DISTINCT league, season FROM matches;

-- As KeptRoom. played is 0 while it has only a cup's teams, and day is that of its last use, counted from 1970.
CREATE TABLE kept_rooms (
    name TEXT PRIMARY KEY, password_digest TEXT NOT NULL, listed INTEGER NOT NULL, opener INTEGER NOT NULL,
    reserved INTEGER NOT NULL, played INTEGER NOT NULL, day INTEGER NOT NULL, league INTEGER NOT NULL)
)"};

}  // namespace bankshot
