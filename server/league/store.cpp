#include "server/league/store.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "common/net/secrets.hpp"
#include "server/league/cup_line_up.hpp"
#include "server/league/encoding.hpp"

namespace bankshot {
namespace {

constexpr double max_rating_change = 32;
constexpr double tenfold_odds = 400;  // rating points between teams for one to be ten times the favourite
constexpr std::string_view forgotten_name = "Former player";

std::int64_t first_column(const Rows& row) {
    return row.whole(0);
}

// What makes a goal one of someone's best. It is in cm/s, so that the harder shot breaks a tie.
std::int64_t merit_of(const FinishedMatch& match, std::size_t number) {
    const ListedGoal& goal = match.box.sheet.goals[number];
    const bool sudden_death = match.finish == Finish::Overtime && number + 1 == match.box.sheet.goals.size();
    return goal.shot_speed + (goal.bank ? 2000 : 0) + (goal.tipped ? 1500 : 0) + (sudden_death ? 3000 : 0) +
           (goal.assists[1] ? 300 : 0);
}

void add_to_team_table(Database& db, const MatchSummary& match, Team team) {
    const auto& [name, color] = match.kits[team];
    const std::int32_t scored = match.score[team];
    const std::int32_t conceded = match.score[opponent(team)];
    if (name.empty()) return;
    db.run(
        "INSERT INTO team_standings VALUES (?1, ?2, ?3, ?4, 1, ?5 > ?6, ?5 = ?6, ?5, ?6) ON CONFLICT DO "
        "UPDATE SET"
        " color = ?4, played = played + 1, won = won + (?5 > ?6), drawn = drawn + (?5 = ?6),"
        " goals_for = goals_for + ?5, goals_against = goals_against + ?6",
        match.league, match.season, name, color, scored, conceded);
}

void add_to_tables(Database& db, const MatchSummary& match) {
    struct Share {
        std::int64_t person;
        Team team;
        bool counts;
        int goals;
        int assists;
        double rating;
        double handicap_points;
    };
    const auto read = [](const Rows& row) {
        return Share{row.whole(0),      row.whole(1) == 0 ? Team::Home : Team::Away,
                     row.whole(2) != 0, row.small(3),
                     row.small(4),      row.real(5),
                     row.real(6)};
    };
    const auto shares =
        db.list(read,
                "SELECT person, team, counts, goals, assists, coalesce((SELECT rating FROM standings"
                " WHERE person = a.person AND league = a.league AND season = ?), ?), handicap_points"
                " FROM appearances a WHERE match = ?",
                match.season, first_rating, match.id);
    PerTeam<double> sums;
    PerTeam<int> people;
    for (const Share& share : shares) {
        sums[share.team] += share.counts ? share.rating + share.handicap_points : 0;
        people[share.team] += share.counts ? 1 : 0;
    }
    // Bots have no rating, so none can be won from them.
    const double outcome = match.score.home == match.score.away  ? 0.5
                           : match.score.home > match.score.away ? 1
                                                                 : 0;
    const double change = people.home > 0 && people.away > 0
                              ? rating_change({sums.home / people.home, sums.away / people.away}, outcome)
                              : 0;
    for (const Share& share : shares) {
        if (!share.counts && share.goals + share.assists == 0) continue;
        const bool won = share.counts && match.score[share.team] > match.score[opponent(share.team)];
        const double rating = share.rating + (!share.counts              ? 0
                                              : share.team == Team::Home ? change
                                                                         : -change);
        db.run(
            "INSERT INTO standings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE SET"
            " played = played + ?4, won = won + ?5, goals = goals + ?6, assists = assists + ?7, rating = ?8",
            match.league, match.season, share.person, share.counts, won, share.goals, share.assists, rating);
    }
    // When everyone is in the stands, bots play on under the names of the last two teams.
    if (people.home + people.away == 0) return;
    for (const Team team : both_teams) add_to_team_table(db, match, team);
}

// A rating depends on all that came before, so a change to the past means adding the season up again.
void recount(Database& db, std::int64_t league, std::int64_t season) {
    db.run("DELETE FROM standings WHERE league = ? AND season = ?", league, season);
    db.run("DELETE FROM team_standings WHERE league = ? AND season = ?", league, season);
    for (const std::int64_t id : db.list(
             first_column, "SELECT id FROM matches WHERE league = ? AND state = 1 AND season = ? ORDER BY id",
             league, season))
        add_to_tables(db, match_with_id(db, id));
}

void edit_cups(Database& db, const std::function<void(Cup&)>& edit) {
    const auto read = [](const Rows& row) { return std::pair{row.whole(0), row.text(1)}; };
    for (const auto& [id, text] : db.list(read, "SELECT id, cup FROM cups")) {
        Cup cup = decode_cup(text);
        edit(cup);
        if (const std::string edited = encode_cup(cup); edited != text)
            db.run("UPDATE cups SET cup = ? WHERE id = ?", edited, id);
    }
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
        return "A knockout match needs a winner, so this one is to be played again.";
    save_cup(db, match.league, stored);
    const auto champion = champion_of(cup);
    return champion ? "The cup goes to " + cup.teams[*champion].kit.name + "!" : "";
}

}  // namespace

double rating_change(PerTeam<double> mean_ratings, double outcome) {
    const double expected = 1 / (1 + std::pow(10, (mean_ratings.away - mean_ratings.home) / tenfold_odds));
    return max_rating_change * (outcome - expected);
}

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
        db.run("INSERT INTO box_scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)", id, match.occasion,
               store_settings(match.box.settings), encode_sheet(sheet), match.box.replay.title,
               match.box.replay.file, match.box.replay.ticks, encode_ticks(match.box.replay.goal_ticks));
        if (match.fixture)
            db.run("UPDATE box_scores SET cup = ?, fixture = ? WHERE match = ?", match.fixture->cup,
                   match.fixture->number, id);
        for (std::size_t line = 0; line < sheet.skaters.size(); ++line) {
            const SkaterLine& skater = sheet.skaters[line];
            if (skater.person == no_person) continue;
            const PersonId person = resolve_person(db, skater.person);
            db.run("INSERT OR REPLACE INTO people VALUES (?, ?, ?)", person, league, skater.name);
            const auto points = match.handicap_points.find(skater.person);
            // Two who have since been merged may both have played.
            db.run(
                "INSERT INTO appearances VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE SET"
                " counts = counts OR ?5, goals = goals + ?6, assists = assists + ?7",
                person, league, id, skater.team(), sheet.counts_for(skater), skater.goals, skater.assists,
                points != match.handicap_points.end() ? points->second : 0.0);
            for (std::size_t number = 0; number < sheet.goals.size(); ++number) {
                if (sheet.goals[number].scorer == line)
                    db.run("INSERT INTO goals VALUES (?, ?, ?, ?, ?)", person, league,
                           merit_of(match, number), id, number);
            }
        }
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

Season start_season(Database& db, const std::string& name) {
    const std::int64_t id = list_seasons(db).front().id + 1;
    Season season{id, name.empty() ? "Season " + std::to_string(id) : name};
    db.run("INSERT INTO seasons VALUES (?, ?)", id, season.name);
    return season;
}

void void_match(Database& db, const MatchSummary& match) {
    db.transact([&] {
        db.run("UPDATE matches SET state = 2 WHERE id = ?", match.id);
        recount(db, match.league, match.season);
        edit_cups(db, [&](Cup& cup) {
            const auto result = std::ranges::find(cup.results, match.link, &CupResult::match);
            if (result != cup.results.end()) clear_result(cup, result->fixture);
        });
    });
}

void merge_people(Database& db, PersonId from, PersonId into) {
    db.transact([&] {
        const auto read = [](const Rows& row) { return std::pair{row.whole(0), row.whole(1)}; };
        const auto seasons = db.list(read, "SELECT league, season FROM standings WHERE person = ?", from);
        db.run(
            "INSERT INTO appearances SELECT ?2, league, match, team, counts, goals, assists, handicap_points"
            " FROM appearances WHERE person = ?1 ON CONFLICT DO UPDATE SET counts = counts OR "
            "excluded.counts,"
            " goals = goals + excluded.goals, assists = assists + excluded.assists",
            from, into);
        db.run("DELETE FROM appearances WHERE person = ?", from);
        db.run("UPDATE goals SET person = ?2 WHERE person = ?1", from, into);
        db.run("UPDATE OR IGNORE people SET person = ?2 WHERE person = ?1", from, into);
        db.run("DELETE FROM people WHERE person = ?", from);
        db.run("UPDATE OR IGNORE levels SET person = ?2 WHERE person = ?1", from, into);
        db.run("DELETE FROM levels WHERE person = ?", from);
        db.run("UPDATE aliases SET now_is = ?2 WHERE now_is = ?1", from, into);
        db.run("INSERT INTO aliases VALUES (?, ?)", from, into);
        for (const auto& [league, season] : seasons) recount(db, league, season);
        edit_cups(db, [&](Cup& cup) {
            for (CupTeam& team : cup.teams) {
                for (CupPlayer& player : team.players)
                    player.person = player.person == from ? into : player.person;
            }
        });
    });
}

std::size_t forget_person(Database& db, PersonId person) {
    std::size_t replays = 0;
    db.transact([&] {
        for (const std::int64_t id :
             db.list(first_column, "SELECT match FROM appearances WHERE person = ?", person)) {
            BoxScore box = box_score_of(db, id);
            for (SkaterLine& line : box.sheet.skaters) {
                if (resolve_person(db, line.person) != person) continue;
                line.name = forgotten_name;
                line.person = no_person;
                line.number.reset();
            }
            if (!box.replay.file.empty()) ++replays;
            db.run("UPDATE box_scores SET sheet = ?, replay = '' WHERE match = ?", encode_sheet(box.sheet),
                   id);
        }
        db.run("DELETE FROM appearances WHERE person = ?", person);
        db.run("DELETE FROM goals WHERE person = ?", person);
        db.run("DELETE FROM standings WHERE person = ?", person);
        db.run("DELETE FROM people WHERE person = ?", person);
        db.run("DELETE FROM levels WHERE person = ?", person);
        db.run("DELETE FROM aliases WHERE now_is = ?", person);
        edit_cups(db, [&](Cup& cup) {
            for (CupTeam& team : cup.teams)
                std::erase_if(team.players, [&](const CupPlayer& player) { return player.person == person; });
        });
    });
    // The log still holds the pages as they were.
    db.run("PRAGMA wal_checkpoint(TRUNCATE)");
    return replays;
}

void save_levels(Database& db, std::int64_t league, const std::map<PersonId, Levels>& levels) {
    db.transact([&] {
        for (const auto& [person, own] : levels)
            db.run("INSERT OR REPLACE INTO levels VALUES (?, ?, nullif(?, -1), ?)",
                   resolve_person(db, person), league, own.handicap.value_or(-1), own.bot_step);
    });
}

void save_cup(Database& db, std::int64_t league, const StoredCup& stored) {
    db.run("INSERT OR REPLACE INTO cups VALUES (nullif(?, 0), ?, ?, ?)", stored.id, league, stored.room,
           encode_cup(stored.cup));
}

}  // namespace bankshot
