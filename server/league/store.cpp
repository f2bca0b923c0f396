#include "server/league/store.hpp"

#include <algorithm>

#include "common/net/secrets.hpp"
#include "common/wire/text.hpp"
#include "server/league/cup_line_up.hpp"
#include "server/league/encoding.hpp"
#include "server/league/tables.hpp"

namespace bankshot {
namespace {

// What makes a goal one of someone's best. It is in cm/s, so that the harder shot breaks a tie.
std::int64_t merit_of(const FinishedMatch& match, std::size_t number) {
    const ListedGoal& goal = match.box.sheet.goals[number];
    const bool sudden_death = match.finish == Finish::Overtime && number + 1 == match.box.sheet.goals.size();
    return goal.shot_speed + (goal.bank ? 2000 : 0) + (goal.tipped ? 1500 : 0) + (sudden_death ? 3000 : 0) +
           (goal.assists[1] ? 300 : 0);
}

std::string enter_in_cup(Database& db, const MatchSummary& match) {
    StoredCup stored = cup_of_room(db, match.league, match.room);
    Cup& cup = stored.cup;
    const auto read = [](const Rows& row) {
        return FixtureId{row.whole(0), static_cast<std::size_t>(row.whole(1))};
    };
    const auto ids =
        db.list(read, "SELECT cup, fixture FROM box_scores WHERE match = ? AND cup NOT NULL", match.id);
    if (stored.playing() != (ids.empty() ? fixture_by_names(stored, match.kits) : ids.front())) return {};
    if (!record_result(cup, {.fixture = *cup.playing, .goals = match.score, .match = match.link}))
        return "This match needs a winner, so it is to be played again.";
    save_cup(db, match.league, stored);
    return champion_in_words(cup);
}

// A team that wore its away kit keeps its own colour in the season's table.
void store_fixture(Database& db, std::int64_t league, std::int64_t match, FixtureId id) {
    db.run("UPDATE box_scores SET cup = ?, fixture = ? WHERE match = ?", id.cup, id.number, match);
    const auto stored = find_cup(db, league, id.cup);
    if (!stored || stored->playing() != id) return;
    db.run("UPDATE box_scores SET own_away_color = ? WHERE match = ?",
           stored->cup.teams[*fixtures_of(stored->cup)[id.number].teams.away].kit.color, match);
}

}  // namespace

LeagueId open_league(Database& db, const std::string& scope, const std::string& key) {
    if (const auto league = find_league(db, scope)) return *league;
    db.run("INSERT OR IGNORE INTO leagues (scope, key) VALUES (?, ?)", scope,
           key.empty() ? random_token() : key);
    return find_league(db, scope).value();
}

std::int64_t stored_id(Database& db, const FinishedMatch& match) {
    return db.whole("SELECT match FROM box_scores WHERE occasion = ?", match.occasion);
}

std::int64_t store_match(Database& db, const FinishedMatch& match) {
    const Scoresheet& sheet = match.box.sheet;
    const Kit& home = sheet.kits.home;
    const Kit& away = sheet.kits.away;
    std::int64_t id = 0;
    db.transact([&] {
        const std::int64_t league = open_league(db, match.scope, match.key).id;
        id = db.whole("SELECT max(id) FROM matches") + 1;
        db.run(
            "INSERT INTO matches VALUES (?, ?, ?, (SELECT max(id) FROM seasons), 0, ?, ?, ?, ?, ?, ?, ?, ?, "
            "?)",
            id, match.scope.empty() ? std::to_string(id) : random_token(), league, match.room, match.started,
            home.name, away.name, home.color, away.color, sheet.teams.home.goals, sheet.teams.away.goals,
            match.finish);
        db.run("INSERT INTO box_scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, 1, NULL)", id,
               match.occasion, store_settings(match.box.settings), encode_sheet(sheet),
               match.box.replay.title, match.box.replay.file, match.box.replay.ticks,
               encode_ticks(match.box.replay.goal_ticks));
        if (match.fixture) store_fixture(db, league, id, *match.fixture);
        for (std::size_t line = 0; line < sheet.skaters.size(); ++line) {
            const SkaterLine& skater = sheet.skaters[line];
            if (skater.person == no_person) continue;
            const PersonId person = resolve_person(db, skater.person, league);
            db.run("INSERT OR REPLACE INTO people VALUES (?, ?, ?)", person, league, skater.name);
            const auto points = match.handicap_points.find(skater.person);
            // Two who have since been merged may both have played.
            db.run(
                "INSERT INTO appearances VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, NULL, NULL) ON CONFLICT DO "
                "UPDATE SET"
                " team = iif(counts, team, ?4), counts = counts OR ?5, goals = goals + ?6, assists = assists "
                "+ ?7",
                person, league, id, skater.team(), sheet.counts_for(skater), skater.goals, skater.assists,
                points != match.handicap_points.end() ? points->second : 0.0);
            for (std::size_t number = 0; number < sheet.goals.size(); ++number) {
                if (sheet.goals[number].scorer == line)
                    db.run("INSERT INTO goals VALUES (?, ?, ?, ?, ?)", person, league,
                           merit_of(match, number), id, number);
            }
        }
        const MatchSummary stored = match_with_id(db, id);
        std::vector<Share> shares = shares_in(db, stored);
        if (shares.empty()) db.run("UPDATE box_scores SET with_people = 0 WHERE match = ?", id);
        rate_match(db, stored, shares);
    });
    return id;
}

std::string publish_match(Database& db, std::int64_t id) {
    std::string cup_update;
    db.transact([&] {
        const MatchSummary match = match_with_id(db, id);
        if (match.state != ResultState::HeldBack) return;
        db.run("UPDATE matches SET state = 1 WHERE id = ?", id);
        add_to_tables(db, match);
        cup_update = enter_in_cup(db, match);
    });
    return cup_update;
}

std::optional<Season> start_season(Database& db, const std::string& name) {
    const std::vector<Season> seasons = list_seasons(db);
    const auto is_taken = [&](const std::string& wanted) {
        return std::ranges::any_of(seasons,
                                   [&](const Season& other) { return same_name(other.name, wanted); });
    };
    if (is_taken(name)) return std::nullopt;
    Season season{seasons.front().id + 1, name};
    for (std::int64_t number = season.id; season.name.empty() || is_taken(season.name); ++number)
        season.name = "Season " + std::to_string(number);
    db.run("INSERT INTO seasons VALUES (?, ?)", season.id, season.name);
    return season;
}

void save_levels(Database& db, std::int64_t league, const std::map<PersonId, Levels>& levels) {
    db.transact([&] {
        for (const auto& [person, own] : levels)
            db.run("INSERT OR REPLACE INTO levels VALUES (?, ?, nullif(?, -1), ?)",
                   resolve_person(db, person, league), league, own.handicap.value_or(-1), own.bot_step);
    });
}

void save_cup(Database& db, std::int64_t league, const StoredCup& stored) {
    db.run("INSERT OR REPLACE INTO cups VALUES (nullif(?, 0), ?, ?, ?)", stored.id, league, stored.room,
           encode_cup(stored.cup));
}

}  // namespace bankshot
