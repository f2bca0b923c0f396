#include "server/league/results.hpp"

#include <cmath>

#include "server/league/encoding.hpp"

namespace bankshot {
namespace {

template <typename Item>
std::optional<Item> first_of(std::vector<Item> items) {
    return items.empty() ? std::nullopt : std::optional{std::move(items.front())};
}

KitColor stored_color(std::int64_t value) {
    return static_cast<KitColor>(static_cast<std::size_t>(value) % names_of<KitColor>.size());
}

LeagueId read_league_id(const Rows& row) {
    return {row.whole(0), row.text(1), row.text(2)};
}

// From all the columns of `matches`, which come first in the row.
constexpr int match_columns = 14;
MatchSummary read_match(const Rows& row) {
    return {.id = row.whole(0),
            .link = row.text(1),
            .league = row.whole(2),
            .season = row.whole(3),
            .state = static_cast<ResultState>(row.whole(4)),
            .room = row.text(5),
            .started = row.whole(6),
            .kits = {{row.text(7), stored_color(row.whole(9))}, {row.text(8), stored_color(row.whole(10))}},
            .score = {row.small(11), row.small(12)},
            .finish = static_cast<Finish>(row.whole(13) % 3)};
}

PersonRow read_person_row(const Rows& row) {
    return {static_cast<PersonId>(row.whole(0)),
            row.text(1),
            row.small(2),
            row.small(3),
            row.small(4),
            row.small(5),
            static_cast<int>(std::lround(row.real(6)))};
}

StoredCup read_stored_cup(const Rows& row) {
    return {row.whole(0), row.text(1), decode_cup(row.text(2))};
}

}  // namespace

std::optional<LeagueId> find_league(Database& db, const std::string& scope) {
    return first_of(db.list(read_league_id, "SELECT id, scope, key FROM leagues WHERE scope = ?", scope));
}

std::optional<LeagueId> league_with_key(Database& db, const std::string& key) {
    return first_of(db.list(read_league_id, "SELECT id, scope, key FROM leagues WHERE key = ?", key));
}

std::vector<Season> list_seasons(Database& db) {
    auto seasons = db.list(
        [](const Rows& row) {
            return Season{row.whole(0), row.text(1)};
        },
        "SELECT id, name FROM seasons ORDER BY id DESC");
    if (seasons.empty()) throw DatabaseError{"its seasons are missing", true};
    return seasons;
}

std::vector<MatchSummary> list_matches(Database& db, std::int64_t league, std::int64_t season,
                                       std::int64_t before, int count) {
    if (season == 0)
        return db.list(
            read_match,
            "SELECT * FROM matches WHERE league = ? AND state = 1 AND id < ? ORDER BY id DESC LIMIT ?",
            league, before, count);
    return db.list(read_match,
                   "SELECT * FROM matches INDEXED BY matches_of_season"
                   " WHERE league = ? AND state = 1 AND season = ? AND id < ? ORDER BY id DESC LIMIT ?",
                   league, season, before, count);
}

std::optional<MatchSummary> find_match(Database& db, const std::string& link) {
    return first_of(db.list(read_match, "SELECT * FROM matches WHERE link = ? AND state <> 0", link));
}

MatchSummary match_with_id(Database& db, std::int64_t id) {
    Rows row = db.query("SELECT * FROM matches WHERE id = ?", id);
    if (!row.next()) throw DatabaseError{"a match is missing", true};
    return read_match(row);
}

BoxScore box_score_of(Database& db, std::int64_t match) {
    Rows row = db.query(
        "SELECT settings, sheet, title, replay, ticks, goal_ticks FROM box_scores WHERE match = ?", match);
    if (!row.next()) throw DatabaseError{"a box score is missing", true};
    return {decode_settings(row.bytes(0)),
            decode_sheet(row.bytes(1)),
            {.file = row.text(3),
             .title = row.text(2),
             .ticks = row.small(4),
             .goal_ticks = decode_ticks(row.text(5))}};
}

std::vector<PersonRow> people_table(Database& db, std::int64_t league, std::int64_t season, Slice slice) {
    // The slice is cut from the index alone, so that the rows before it cost no look-up of a name.
    return db.list(read_person_row,
                   "SELECT person, (SELECT name FROM people WHERE person = s.person AND league = ?1), "
                   "played, won, goals,"
                   " assists, rating FROM (SELECT person, played, won, goals, assists, rating FROM standings"
                   " WHERE league = ?1 AND season = ?2 ORDER BY rating DESC, won DESC, goals DESC, person "
                   "LIMIT ?3 OFFSET ?4) s"
                   " ORDER BY rating DESC, won DESC, goals DESC, person",
                   league, season, slice.count, slice.skip);
}

std::vector<TeamRow> team_table(Database& db, std::int64_t league, std::int64_t season, Slice slice) {
    const auto read = [](const Rows& row) {
        return TeamRow{{row.text(0), stored_color(row.whole(1))},
                       row.small(2),
                       row.small(3),
                       row.small(4),
                       row.small(5),
                       row.small(6)};
    };
    return db.list(read,
                   "SELECT name, color, played, won, drawn, goals_for, goals_against FROM team_standings"
                   " WHERE league = ? AND season = ? ORDER BY 3 * won + drawn DESC, goals_for - "
                   "goals_against DESC LIMIT ? OFFSET ?",
                   league, season, slice.count, slice.skip);
}

std::vector<PersonRow> tonight_in(Database& db, const std::string& instance_key, int count) {
    // An occasion is the key, a slash and a number, and '0' is the character after the slash.
    return db.list(
        read_person_row,
        "SELECT person, (SELECT name FROM people WHERE person = a.person AND league = a.league),"
        " sum(counts), sum(counts AND iif(team, away_goals > home_goals, home_goals > away_goals)) AS wins,"
        " sum(goals), sum(assists), 0"
        " FROM box_scores b CROSS JOIN matches m ON m.id = b.match CROSS JOIN appearances a ON a.match = m.id"
        " WHERE occasion > ?1 || '/' AND occasion < ?1 || '0' AND state <> 2"
        " GROUP BY person HAVING sum(counts + goals + assists) > 0"
        " ORDER BY wins DESC, sum(goals + assists) DESC, sum(goals) DESC, min(m.id), person LIMIT ?2",
        instance_key, count);
}

std::vector<RatingChange> rating_changes_in(Database& db, const MatchSummary& match,
                                            const Scoresheet& sheet) {
    std::vector<RatingChange> changes;
    for (std::size_t line = 0; line < sheet.skaters.size() && match.state == ResultState::Counted; ++line) {
        const SkaterLine& skater = sheet.skaters[line];
        if (skater.person == no_person || !sheet.counts_for(skater)) continue;
        const PersonId person = resolve_person(db, skater.person, match.league);
        Rows row = db.query(
            "SELECT rating_before, earned FROM appearances"
            " WHERE person = ? AND league = ? AND match = ? AND team = ? AND earned NOT NULL",
            person, match.league, match.id, skater.team());
        if (!row.next()) continue;
        // The change is that between the two ratings as the table shows them, so that the figures add up.
        const auto before = static_cast<std::int32_t>(std::lround(row.real(0)));
        const auto after = static_cast<std::int32_t>(std::lround(row.real(0) + row.real(1)));
        changes.push_back({static_cast<LineNumber>(line), after, after - before});
    }
    return changes;
}

PersonId resolve_person(Database& db, PersonId person, std::int64_t league) {
    const auto alias = [&db](PersonId of, std::int64_t within) {
        return static_cast<PersonId>(
            db.whole("SELECT coalesce((SELECT now_is FROM aliases WHERE person = ?1 AND league = ?2), ?1)",
                     of, within));
    };
    return alias(alias(person, 0), league);
}

std::vector<PersonId> keys_of(Database& db, PersonId person, std::int64_t league) {
    return db.list(
        [](const Rows& row) { return static_cast<PersonId>(row.whole(0)); },
        "WITH same(key) AS (SELECT ?1 UNION SELECT person FROM aliases WHERE league = ?2 AND now_is = ?1)"
        " SELECT key FROM same UNION SELECT person FROM aliases WHERE league = 0 AND now_is IN same",
        resolve_person(db, person, league), league);
}

std::optional<std::string> name_in_league(Database& db, std::int64_t league, PersonId person) {
    return first_of(db.list([](const Rows& row) { return row.text(0); },
                            "SELECT name FROM people WHERE person = ? AND league = ?", person, league));
}

std::optional<Levels> levels_of(Database& db, std::int64_t league, PersonId person) {
    const auto read = [](const Rows& row) {
        return Levels{row.small(0) < 0 ? std::nullopt : std::optional{row.small(0)}, row.small(1)};
    };
    return first_of(
        db.list(read, "SELECT coalesce(handicap, -1), bot_step FROM levels WHERE person = ? AND league = ?",
                person, league));
}

std::vector<PersonRow> seasons_of(Database& db, std::int64_t league, PersonId person) {
    return db.list(read_person_row,
                   "SELECT person, name, played, won, goals, assists, rating FROM standings CROSS JOIN "
                   "seasons ON id = season"
                   " WHERE person = ? AND league = ? ORDER BY season DESC",
                   person, league);
}

std::vector<Appearance> appearances_of(Database& db, std::int64_t league, PersonId person, int count) {
    const auto read = [](const Rows& row) {
        return Appearance{read_match(row), row.whole(match_columns) == 0 ? Team::Home : Team::Away,
                          row.small(match_columns + 1), row.small(match_columns + 2)};
    };
    return db.list(read,
                   "SELECT m.*, team, goals, assists FROM appearances a CROSS JOIN matches m ON m.id = match"
                   " WHERE person = ? AND a.league = ? AND counts AND state = 1 ORDER BY match DESC LIMIT ?",
                   person, league, count);
}

std::vector<NotedGoal> best_goals_of(Database& db, std::int64_t league, PersonId person, int count) {
    const auto read = [](const Rows& row) {
        return NotedGoal{read_match(row), static_cast<std::size_t>(row.whole(match_columns))};
    };
    return db.list(read,
                   "SELECT m.*, number FROM goals g CROSS JOIN matches m ON m.id = match"
                   " WHERE person = ? AND g.league = ? AND state = 1 ORDER BY merit DESC, match DESC LIMIT ?",
                   person, league, count);
}

StoredCup cup_of_room(Database& db, std::int64_t league, const std::string& room) {
    return first_of(
               db.list(
                   read_stored_cup,
                   "SELECT id, room, cup FROM cups WHERE league = ? AND room = ? ORDER BY id DESC LIMIT 1",
                   league, room))
        .value_or(StoredCup{.room = room});
}

std::optional<StoredCup> find_cup(Database& db, std::int64_t league, std::int64_t id) {
    return first_of(
        db.list(read_stored_cup, "SELECT id, room, cup FROM cups WHERE league = ? AND id = ?", league, id));
}

std::vector<StoredCup> list_cups(Database& db, std::int64_t league, int count) {
    return db.list(read_stored_cup,
                   "SELECT id, room, cup FROM cups WHERE league = ? ORDER BY id DESC LIMIT ?", league, count);
}

}  // namespace bankshot
