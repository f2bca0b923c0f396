// Fills a new data folder with one long season, through the league's own code. scripts/bench-league uses it.
#include <cstdlib>
#include <random>

#include "server/league/archive.hpp"
#include "server/league/store.hpp"
#include "tests/league_support/made_up_match.hpp"

namespace bankshot {
namespace {

// A league gains a person for every twenty matches, and a named team for every hundred. One person plays in
// them all.
void fill(Database& db, unsigned matches) {
    std::mt19937 dice{matches};
    const auto any = [&](unsigned count) { return static_cast<int>(dice() % count); };
    for (unsigned number = 0; number < matches; ++number) {
        PerTeam<std::vector<std::string>> skaters{{"Regular"}};
        const int first = any(matches / 20 + 1);
        for (int place = 1; place < 6; ++place)
            skaters[place < 3 ? Team::Home : Team::Away].push_back(fmt::format("Person {}", first + place));
        const int team = any(matches / 100 + 1);
        const Kits kits{{fmt::format("Team {}", team), KitColor::Gold},
                        {fmt::format("Team {}", team + 1), KitColor::Navy}};
        FinishedMatch match = made_up_match(skaters, {any(7), any(7)}, kits);
        match.started += 600 * std::int64_t{number};
        match.box.replay = {.file = "gone.bankshot",
                            .goal_ticks = std::vector(match.box.sheet.goals.size(), 600)};
        publish_match(db, store_match(db, match));
    }
}

// The largest that there can be, all played.
void add_cups(Database& db, unsigned count) {
    Cup cup{CupFormat::RoundRobin};
    while (cup.teams.size() < max_cup_teams)
        cup.teams.push_back({{fmt::format("Team {}", cup.teams.size())}, {max_cup_players, {1, "Person"}}});
    while (const auto next = next_fixture(cup)) record_result(cup, {*next, {2, 1}, false, "1"});
    for (unsigned copy = 0; copy < count; ++copy) save_cup(db, open_league(db, "").id, {.cup = cup});
}

}  // namespace
}  // namespace bankshot

int main(int count, char** words) {
    using namespace bankshot;
    if (count != 3) {
        fmt::print(stderr, "Usage: fill-league DATA_DIR MATCHES\n");
        return EXIT_FAILURE;
    }
    int status = EXIT_SUCCESS;
    const Log log{[](LogLevel /*level*/, const std::string& line) { fmt::print(stderr, "{}\n", line); }};
    Archive archive{std::filesystem::path{words[1]} / "league.sqlite", log};
    archive.run(
        [matches = static_cast<unsigned>(std::strtoul(words[2], nullptr, 10))](Database& db) {
            db.run("PRAGMA cache_size = -200000");
            db.transact([&] { fill(db, matches); });
            add_cups(db, matches / 500 + 1);
        },
        [&](const std::string& /*problem*/) { status = EXIT_FAILURE; });
    archive.flush();
    return status;
}
