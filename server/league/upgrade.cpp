#include "server/league/upgrade.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "server/league/tables.hpp"

namespace bankshot {
namespace {

using Ratings = std::map<PersonId, double>;

// Release 2 kept only the scoresheet's line of someone whom it forgot, so they all pass for one person.
std::vector<Share> forgotten_shares(Database& db, std::int64_t match) {
    std::vector<Share> shares;
    if (db.whole("SELECT instr(sheet, CAST(? AS BLOB)) FROM box_scores WHERE match = ?", forgotten_name,
                 match) == 0)
        return shares;
    const Scoresheet sheet = box_score_of(db, match).sheet;
    for (const SkaterLine& line : sheet.skaters) {
        if (line.person == no_person && sheet.counts_for(line)) shares.push_back({.team = line.team()});
    }
    return shares;
}

// Returns the ratings that the matches in the table lead to.
Ratings rate_season(Database& db, const std::vector<std::int64_t>& matches, bool with_forgotten) {
    Ratings ratings;
    for (const std::int64_t id : matches) {
        const MatchSummary match = match_with_id(db, id);
        std::vector<Share> shares = shares_in(db, match);
        const std::vector<Share> forgotten = forgotten_shares(db, id);
        if (shares.empty() && forgotten.empty())
            db.run("UPDATE box_scores SET with_people = 0 WHERE match = ?", id);
        if (with_forgotten) shares.insert(shares.end(), forgotten.begin(), forgotten.end());
        for (Share& share : shares)
            share.rating = ratings.try_emplace(share.person, first_rating).first->second;
        rate_match(db, match, shares);
        if (match.state != ResultState::Counted) continue;
        for (const Share& share : shares) ratings[share.person] = share.rating + share.earned;
    }
    return ratings;
}

void upgrade_season(Database& db, std::int64_t league, std::int64_t season) {
    const auto matches =
        db.list(first_column,
                "SELECT id FROM matches WHERE league = ? AND state IN (0, 1) AND season = ? ORDER BY id",
                league, season);
    // A void or a merge made release 2 count the season again without those whom it had forgotten. The table
    // shows whether it did.
    const auto is_in_table = [&](const auto& entry) {
        Rows row = db.query("SELECT rating FROM standings WHERE person = ? AND league = ? AND season = ?",
                            entry.first, league, season);
        return !row.next() || std::abs(row.real(0) - entry.second) < 0.01;
    };
    const Ratings without_forgotten = rate_season(db, matches, false);
    if (!std::ranges::all_of(without_forgotten, is_in_table)) rate_season(db, matches, true);
    recount_teams(db, league, season);
    db.run("DELETE FROM seasons_to_upgrade WHERE league = ? AND season = ?", league, season);
}

}  // namespace

void finish_upgrade(Database& db) {
    const auto read = [](const Rows& row) { return std::pair{row.whole(0), row.whole(1)}; };
    for (const auto& place : db.list(read, "SELECT league, season FROM seasons_to_upgrade"))
        db.transact([&] { upgrade_season(db, place.first, place.second); });
}

}  // namespace bankshot
