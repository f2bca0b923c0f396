#include "server/league/tables.hpp"

#include <cmath>

#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr double max_rating_change = 32;
constexpr double tenfold_odds = 400;  // rating points between teams for one to be ten times the favourite
// Multiples of this add up exactly and in any order, so taking a match out leaves no trace to break a tie.
constexpr double rating_step = 1.0 / (1 << 20);

void add_to_team_table(Database& db, const MatchSummary& match) {
    Rows box = db.query("SELECT with_people, coalesce(own_away_color, ?) FROM box_scores WHERE match = ?",
                        match.kits.away.color, match.id);
    // When everyone is in the stands, bots play on under the names of the last two teams.
    if (!box.next() || box.whole(0) == 0) return;
    const PerTeam<std::int64_t> colors{static_cast<std::int64_t>(match.kits.home.color), box.whole(1)};
    const PerTeam<std::string> folded{fold_case(match.kits.home.name), fold_case(match.kits.away.name)};
    // Release 2 let a team play itself.
    if (folded.home == folded.away) return;
    for (const Team team : both_teams) {
        if (folded[team].empty()) continue;
        db.run(
            "INSERT INTO team_standings VALUES (?1, ?2, ?7, ?3, ?4, 1, ?5 > ?6, ?5 = ?6, ?5, ?6)"
            " ON CONFLICT DO UPDATE SET color = ?4, played = played + 1, won = won + (?5 > ?6),"
            " drawn = drawn + (?5 = ?6), goals_for = goals_for + ?5, goals_against = goals_against + ?6",
            match.league, match.season, match.kits[team].name, colors[team], match.score[team],
            match.score[opponent(team)], folded[team]);
    }
}

// `times` is 1, or -1 to take the match out again.
void add_to_people_table(Database& db, const MatchSummary& match, int times) {
    db.run(
        "INSERT INTO standings SELECT league, ?2, person, ?3 * counts, ?3 * (counts AND iif(team, ?5, ?4)),"
        " ?3 * goals, ?3 * assists, ?6 + ?3 * coalesce(earned, 0)"
        " FROM appearances WHERE match = ?1 AND counts + goals + assists > 0"
        " ON CONFLICT DO UPDATE SET played = played + excluded.played, won = won + excluded.won,"
        " goals = goals + excluded.goals, assists = assists + excluded.assists,"
        " rating = rating + (excluded.rating - ?6)",
        match.id, match.season, times, match.score.home > match.score.away,
        match.score.away > match.score.home, first_rating);
}

}  // namespace

double rating_change(PerTeam<double> mean_ratings, double outcome) {
    const double expected = 1 / (1 + std::pow(10, (mean_ratings.away - mean_ratings.home) / tenfold_odds));
    return std::round(max_rating_change * (outcome - expected) / rating_step) * rating_step;
}

std::vector<Share> shares_in(Database& db, const MatchSummary& match) {
    const auto read = [](const Rows& row) {
        return Share{static_cast<PersonId>(row.whole(0)), row.whole(1) == 0 ? Team::Home : Team::Away,
                     row.real(2), row.real(3)};
    };
    // A result that is still held back from the stands is not in the table, but has been earned.
    return db.list(
        read,
        "SELECT person, team,"
        " coalesce((SELECT rating FROM standings WHERE person = a.person AND league = a.league AND season = "
        "?2), ?3)"
        " + (SELECT total(b.earned) FROM matches h INDEXED BY matches_held_back CROSS JOIN appearances b"
        " WHERE h.state = 0 AND h.season = ?2 AND b.person = a.person AND b.league = a.league AND b.match = "
        "h.id),"
        " handicap_points FROM appearances a WHERE match = ?1 AND counts",
        match.id, match.season, first_rating);
}

void rate_match(Database& db, const MatchSummary& match, std::vector<Share>& shares) {
    PerTeam<double> sums;
    PerTeam<int> people;
    for (const Share& share : shares) {
        sums[share.team] += share.rating + share.handicap_points;
        ++people[share.team];
    }
    // Bots have no rating, so none can be won from them.
    if (people.home == 0 || people.away == 0) return;
    const auto [home, away] = match.score;
    const double outcome = home == away ? 0.5 : home > away ? 1 : 0;
    const double change = rating_change({sums.home / people.home, sums.away / people.away}, outcome);
    for (Share& share : shares) {
        share.earned = share.team == Team::Home ? change : -change;
        db.run(
            "UPDATE appearances SET earned = ?, rating_before = ? WHERE person = ? AND league = ? AND match "
            "= ?",
            share.earned, share.rating, share.person, match.league, match.id);
    }
}

void add_to_tables(Database& db, const MatchSummary& match) {
    add_to_people_table(db, match, 1);
    add_to_team_table(db, match);
}

void take_from_tables(Database& db, const MatchSummary& match) {
    add_to_people_table(db, match, -1);
    db.run("DELETE FROM standings WHERE league = ? AND season = ? AND played + goals + assists = 0",
           match.league, match.season);
    recount_teams(db, match.league, match.season);
}

void recount_person(Database& db, std::int64_t league, std::int64_t season, PersonId person) {
    db.run(
        "INSERT OR REPLACE INTO standings SELECT ?1, ?2, ?3, sum(counts),"
        " sum(counts AND iif(team, away_goals > home_goals, home_goals > away_goals)), sum(goals), "
        "sum(assists),"
        " ?4 + total(earned) FROM appearances a CROSS JOIN matches m ON m.id = match"
        " WHERE person = ?3 AND a.league = ?1 AND season = ?2 AND state = 1 GROUP BY person",
        league, season, person, first_rating);
}

void recount_teams(Database& db, std::int64_t league, std::int64_t season) {
    db.run("DELETE FROM team_standings WHERE league = ? AND season = ?", league, season);
    for (const std::int64_t id : db.list(
             first_column, "SELECT id FROM matches WHERE league = ? AND state = 1 AND season = ? ORDER BY id",
             league, season))
        add_to_team_table(db, match_with_id(db, id));
}

}  // namespace bankshot
