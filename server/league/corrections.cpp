#include "server/league/corrections.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "server/league/cup_teams.hpp"
#include "server/league/encoding.hpp"
#include "server/league/store.hpp"
#include "server/league/tables.hpp"

namespace bankshot {
namespace {

std::vector<std::int64_t> all_leagues(Database& db) {
    return db.list(first_column, "SELECT id FROM leagues");
}

void edit_cups(Database& db, std::int64_t league, const std::function<void(Cup&)>& edit) {
    for (StoredCup& stored : list_cups(db, league, -1)) {
        const Cup before = stored.cup;
        edit(stored.cup);
        if (stored.cup != before) save_cup(db, league, stored);
    }
}

// Nobody has two places in a cup, so `into` keeps their own if they have one.
void merge_in_cup(Cup& cup, PersonId from, PersonId into) {
    const bool entered = std::ranges::any_of(cup.teams, [=](const CupTeam& team) {
        return std::ranges::count(team.players, into, &CupPlayer::person) > 0;
    });
    for (CupTeam& team : cup.teams) {
        const auto player = std::ranges::find(team.players, from, &CupPlayer::person);
        if (player == team.players.end()) continue;
        player->person = into;
        if (entered) team.players.erase(player);
    }
}

void merge_in_league(Database& db, std::int64_t league, PersonId from, PersonId into) {
    // A match that both played counts once, for the side on which `into` shared in the result.
    db.run(
        "INSERT INTO appearances SELECT ?2, league, match, team, counts, goals, assists, handicap_points, "
        "earned,"
        " rating_before FROM appearances WHERE person = ?1 AND league = ?3 ON CONFLICT DO UPDATE SET"
        " team = iif(counts, team, excluded.team), earned = iif(counts, earned, excluded.earned),"
        " rating_before = iif(counts, rating_before, excluded.rating_before), counts = counts OR "
        "excluded.counts,"
        " goals = goals + excluded.goals, assists = assists + excluded.assists",
        from, into, league);
    db.run("DELETE FROM appearances WHERE person = ? AND league = ?", from, league);
    for (const std::int64_t season :
         db.list(first_column, "SELECT season FROM standings WHERE person = ? AND league = ?", from, league))
        recount_person(db, league, season, into);
    db.run("DELETE FROM standings WHERE person = ? AND league = ?", from, league);
    db.run("UPDATE goals SET person = ?2 WHERE person = ?1 AND league = ?3", from, into, league);
    db.run("UPDATE OR IGNORE people SET person = ?2 WHERE person = ?1 AND league = ?3", from, into, league);
    db.run("DELETE FROM people WHERE person = ? AND league = ?", from, league);
    db.run("UPDATE OR IGNORE levels SET person = ?2 WHERE person = ?1 AND league = ?3", from, into, league);
    db.run("DELETE FROM levels WHERE person = ? AND league = ?", from, league);
    db.run("UPDATE aliases SET now_is = ?2 WHERE now_is = ?1 AND league = ?3", from, into, league);
    edit_cups(db, league, [=](Cup& cup) { merge_in_cup(cup, from, into); });
}

// Erases one person from one league. A cup's team may be called after them, also in matches that they missed.
struct Forgetting {
    Database& db;
    std::int64_t league;
    PersonId person;
    std::map<std::int64_t, PerTeam<std::string>> matches;  // with the person's name in a cup, on their side
    std::set<std::int64_t> renamed_in;                     // seasons
    std::size_t replays = 0;

    void leave_cup(Cup& cup) {
        for (std::size_t number = 0; number < cup.teams.size(); ++number) {
            CupTeam& team = cup.teams[number];
            const auto player = std::ranges::find(team.players, person, &CupPlayer::person);
            if (player == team.players.end()) continue;
            for (const Fixture& fixture : fixtures_of(cup)) {
                const auto match = fixture.result ? find_match(db, fixture.result->match) : std::nullopt;
                for (const Team side : both_teams) {
                    if (match && fixture.teams[side] == number) matches[match->id][side] = player->name;
                }
            }
            team.kit.name = without_name(team.kit.name, player->name);
            team.players.erase(player);
        }
    }

    void leave_match(std::int64_t id, const PerTeam<std::string>& name_in_cup) {
        BoxScore box = box_score_of(db, id);
        Scoresheet sheet = box.sheet;
        Kits& kits = sheet.kits;
        for (const Team side : both_teams) kits[side].name = without_name(kits[side].name, name_in_cup[side]);
        for (SkaterLine& line : sheet.skaters) {
            if (resolve_person(db, line.person, league) != person) continue;
            kits[line.team()].name = without_name(kits[line.team()].name, line.name);
            line.name = forgotten_name;
            line.person = no_person;
            line.number.reset();
        }
        if (sheet == box.sheet) return;
        if (!box.replay.file.empty()) ++replays;
        db.run("UPDATE box_scores SET sheet = ?, replay = '' WHERE match = ?", encode_sheet(sheet), id);
        if (kits == box.sheet.kits) return;
        db.run("UPDATE matches SET home = ?, away = ? WHERE id = ?", kits.home.name, kits.away.name, id);
        renamed_in.insert(match_with_id(db, id).season);
    }

    // Returns how many replays were withdrawn.
    std::size_t run() {
        edit_cups(db, league, [this](Cup& cup) { leave_cup(cup); });
        for (const std::int64_t id :
             db.list(first_column, "SELECT match FROM appearances WHERE person = ? AND league = ?", person,
                     league))
            matches.try_emplace(id);
        for (const auto& [id, name_in_cup] : matches) leave_match(id, name_in_cup);
        for (const std::int64_t season : renamed_in) recount_teams(db, league, season);
        return replays;
    }
};

}  // namespace

void void_match(Database& db, const MatchSummary& match) {
    db.transact([&] {
        db.run("UPDATE matches SET state = 2 WHERE id = ?", match.id);
        take_from_tables(db, match);
        edit_cups(db, match.league, [&](Cup& cup) {
            const auto result = std::ranges::find(cup.results, match.link, &CupResult::match);
            if (result != cup.results.end()) clear_result(cup, result->fixture);
        });
    });
}

void merge_people(Database& db, PersonId from, PersonId into, std::int64_t league) {
    db.transact([&] {
        if (league != 0) {
            merge_in_league(db, league, from, into);
        } else {
            // This merge overrules one that a single league made of `from`, or of `into` into `from`.
            db.run("DELETE FROM aliases WHERE person = ?1 OR (person = ?2 AND now_is = ?1)", from, into);
            db.run("UPDATE aliases SET now_is = ?2 WHERE now_is = ?1 AND league = 0", from, into);
            for (const std::int64_t each : all_leagues(db))
                merge_in_league(db, each, from, resolve_person(db, into, each));
        }
        db.run("INSERT INTO aliases VALUES (?, ?, ?)", from, league, into);
    });
}

std::size_t forget_person(Database& db, PersonId person) {
    std::size_t replays = 0;
    db.transact([&] {
        for (const std::int64_t league : all_leagues(db)) replays += Forgetting{db, league, person}.run();
        db.run("DELETE FROM appearances WHERE person = ?", person);
        db.run("DELETE FROM goals WHERE person = ?", person);
        db.run("DELETE FROM standings WHERE person = ?", person);
        db.run("DELETE FROM people WHERE person = ?", person);
        db.run("DELETE FROM levels WHERE person = ?", person);
        db.run("DELETE FROM aliases WHERE now_is = ?", person);
    });
    // The log still holds the pages as they were.
    db.run("PRAGMA wal_checkpoint(TRUNCATE)");
    return replays;
}

}  // namespace bankshot
