// The cup's fixtures and tables, and what its owner may ask.
#include <bit>
#include <random>
#include <set>

#include "common/wire/text.hpp"
#include "server/league/cup_requests.hpp"
#include "server/league/cup_teams.hpp"
#include "server/league/encoding.hpp"
#include "tests/server/league/league_server.hpp"

namespace bankshot {
namespace {

using CupAction = CupRequest::Action;

Cup cup_of(CupFormat format, std::size_t teams) {
    Cup cup{format};
    while (cup.teams.size() < teams) cup.teams.push_back({{fmt::format("Team {}", cup.teams.size())}});
    return cup;
}

void let_seeds_win(Cup& cup) {
    while (const auto next = next_fixture(cup)) {
        const auto [home, away] = fixtures_of(cup)[*next].teams;
        ASSERT_TRUE(record_result(cup, {*next, {home < away ? 1 : 0, home < away ? 0 : 1}}));
    }
}

TEST(Cup, InARoundRobinOfAnySizeEachPairMeetsOnceAndNobodyPlaysTwiceInARound) {
    for (std::size_t teams = min_cup_teams; teams <= max_cup_teams; ++teams) {
        std::set<std::set<std::size_t>> pairs;
        std::set<std::pair<int, std::size_t>> engagements;
        const auto fixtures = fixtures_of(cup_of(CupFormat::RoundRobin, teams));
        for (const Fixture& fixture : fixtures) {
            pairs.insert({*fixture.teams.home, *fixture.teams.away});
            for (const Team side : both_teams)
                EXPECT_TRUE(engagements.emplace(fixture.round, *fixture.teams[side]).second) << teams;
        }
        EXPECT_EQ(pairs.size(), teams * (teams - 1) / 2);
        EXPECT_EQ(fixtures.size(), pairs.size());
    }
}

TEST(Cup, AKnockoutOfAnySizeGivesTheFirstSeedsTheByesAndKeepsThemApartUntilTheFinal) {
    for (std::size_t teams = min_cup_teams; teams <= max_cup_teams; ++teams) {
        Cup cup = cup_of(CupFormat::Knockout, teams);
        for (const Fixture& fixture : fixtures_of(cup))
            EXPECT_TRUE(!fixture.bye || fixture.teams.home < std::bit_ceil(teams) - teams);
        EXPECT_FALSE(champion_of(cup));
        let_seeds_win(cup);
        EXPECT_EQ(cup.results.size(), teams - 1);
        EXPECT_EQ(fixtures_of(cup).back().teams.away, 1U);
        EXPECT_EQ(round_title(cup, fixtures_of(cup).back().round), "Final");
        EXPECT_EQ(champion_of(cup), 0U);
    }
}

TEST(Cup, ADrawIsAPointEachInARoundRobinAndNoResultInAKnockout) {
    Cup table = cup_of(CupFormat::RoundRobin, 3);
    EXPECT_TRUE(record_result(table, {0, {2, 2}}));
    EXPECT_EQ(table_of(table)[1].points(), 1);
    Cup bracket = cup_of(CupFormat::Knockout, 4);
    EXPECT_FALSE(record_result(bracket, {0, {2, 2}}));
    EXPECT_EQ(next_fixture(bracket), 0U);
}

TEST(Cup, TeamsThatAreLevelArePartedByTheMatchBetweenThem) {
    Cup cup = cup_of(CupFormat::RoundRobin, 4);
    // Teams 0 and 1 win twice each, and 2 and 3 once, all by a goal.
    const std::set<std::pair<std::size_t, std::size_t>> wins{{1, 0}, {0, 2}, {0, 3}, {1, 3}, {2, 1}, {3, 2}};
    while (const auto next = next_fixture(cup)) {
        const auto [home, away] = fixtures_of(cup)[*next].teams;
        record_result(cup, {*next, wins.contains({*home, *away}) ? PerTeam<std::int32_t>{1, 0}
                                                                 : PerTeam<std::int32_t>{0, 1}});
    }
    std::vector<std::size_t> order;
    for (const CupTableRow& row : table_of(cup)) order.push_back(row.team);
    EXPECT_THAT(order, ElementsAre(1, 0, 3, 2));
}

TEST(Cup, ReplayingAKnockoutMatchTakesBackOnlyWhatFollowedFromIt) {
    StoredCup stored{.cup = cup_of(CupFormat::Knockout, 8)};
    let_seeds_win(stored.cup);
    EXPECT_FALSE(apply_request(stored, {.action = CupAction::Replay, .fixture = 0}));
    std::set<std::size_t> left;
    for (const CupResult& result : stored.cup.results) left.insert(result.fixture);
    EXPECT_THAT(left, ElementsAre(1, 2, 3, 5));
    EXPECT_FALSE(apply_request(stored, {.action = CupAction::Forfeit, .team = 0, .fixture = 0}));
    EXPECT_EQ(fixtures_of(stored.cup)[4].teams.home, 7U);
    EXPECT_EQ(decode_cup(encode_cup(stored.cup)), stored.cup);
}

TEST(Cup, AnOwnerIsToldWhyARequestCannotBeMet) {
    StoredCup stored;
    const auto answer = [&](const CupRequest& request) {
        return apply_request(stored, request).value_or("");
    };
    const auto add = [&](const std::string& name) {
        return answer({.action = CupAction::AddTeam, .kit = {name}});
    };
    EXPECT_THAT(add(""), HasSubstr("needs a name"));
    EXPECT_EQ(add("Örebro"), "");
    EXPECT_THAT(add("öREBRO"), HasSubstr("already has"));
    EXPECT_THAT(answer({.action = CupAction::StartKnockout}), HasSubstr("2 teams at least"));
    EXPECT_EQ(add("Foxes"), "");
    EXPECT_THAT(answer({.action = CupAction::NextMatch}), HasSubstr("Start the cup"));
    for (char letter = 'c'; letter <= 'p'; ++letter) add(std::string{"Team "} + letter);
    EXPECT_THAT(add("Late"), HasSubstr("16 teams at most"));
    EXPECT_THAT(answer({.action = CupAction::RemoveTeam, .team = 16}), HasSubstr("no such team"));
    EXPECT_THAT(answer({.action = CupAction::AddPlayer}), HasSubstr("nobody like that"));
    EXPECT_EQ(answer({.action = CupAction::StartKnockout}), "");
    EXPECT_THAT(answer({.action = CupAction::RemoveTeam}), HasSubstr("has started"));
    EXPECT_THAT(answer({.action = CupAction::NextMatch, .fixture = 14}), HasSubstr("two teams"));
    EXPECT_THAT(answer({.action = CupAction::NextMatch, .fixture = 15}), HasSubstr("no such match"));
    EXPECT_THAT(answer({.action = CupAction::Forfeit, .team = 1, .fixture = 0}),
                HasSubstr("not in that match"));
}

TEST(Cup, ATeamWearsItsOwnColourWhereThatIsSafeAndElseAlwaysTheSameAwayKit) {
    Cup cup = cup_of(CupFormat::BestOfThree, 2);
    const Fixture fixture = fixtures_of(cup)[0];
    KitColor& home = cup.teams[0].kit.color;
    KitColor& own = cup.teams[1].kit.color;
    for (std::size_t color = 0; color < names_of<KitColor>.size(); ++color) {
        own = static_cast<KitColor>(color);
        std::set<KitColor> worn;
        for (std::size_t other = 0; other < names_of<KitColor>.size(); ++other) {
            home = static_cast<KitColor>(other);
            const Kits kits = kits_for(cup, fixture);
            EXPECT_EQ(kits.home.color, home);
            EXPECT_TRUE(are_distinct(kits.home.color, kits.away.color));
            EXPECT_EQ(kits.away.color == own, are_distinct(home, own));
            EXPECT_EQ(away_kit_in_words(cup, fixture).empty(), are_distinct(home, own));
            worn.insert(kits.away.color);
        }
        EXPECT_EQ(worn.size(), 2U) << name_of(own);
    }
}

TEST(Cup, TwoTeamsPlayUntilOneHasWonTwice) {
    StoredCup stored{.cup = {.teams = cup_of(CupFormat::Knockout, 2).teams}};
    Cup& cup = stored.cup;
    EXPECT_FALSE(apply_request(stored, {CupAction::StartRoundRobin}));
    EXPECT_EQ(cup.format, CupFormat::BestOfThree);
    EXPECT_FALSE(record_result(cup, {0, {1, 1}}));
    record_result(cup, {0, {0, 3}});
    EXPECT_EQ(fixture_title(cup, 1), "Match 2 of 3 · 0–1");
    EXPECT_FALSE(champion_of(cup));
    Cup swept = cup;
    record_result(swept, {1, {0, 1}});
    EXPECT_EQ(champion_of(swept), 1U);
    EXPECT_FALSE(next_fixture(swept));
    // Goals do not decide it.
    record_result(cup, {1, {1, 0}});
    record_result(cup, {2, {1, 0}});
    EXPECT_EQ(champion_of(cup), 0U);
    EXPECT_EQ(decode_cup(encode_cup(cup)), cup);
}

TEST(Cup, ATeamThatWithdrawsKeepsItsResultsPlaysNoMoreAndIsNeverChampion) {
    for (unsigned seed = 0; seed < 90; ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        std::mt19937 dice{seed};
        const auto format = static_cast<CupFormat>(seed % 3);
        StoredCup stored{.cup = cup_of(format, format == CupFormat::BestOfThree ? 2 : 3 + dice() % 6)};
        Cup& cup = stored.cup;
        while (const auto next = next_fixture(cup)) {
            const std::vector<Fixture> before = fixtures_of(cup);
            for (const Team side : both_teams) ASSERT_FALSE(cup.teams[*before[*next].teams[side]].withdrawn);
            const std::size_t team = dice() % cup.teams.size();
            if (dice() % 3 == 0 && !cup.teams[team].withdrawn) {
                ASSERT_FALSE(apply_request(stored, {.action = CupAction::Withdraw, .team = team}));
            } else {
                record_result(cup, {*next, {1, dice() % 2 == 0 ? 0 : 2}});
            }
            const std::vector<Fixture> after = fixtures_of(cup);
            for (std::size_t number = 0; number < before.size(); ++number) {
                if (!before[number].result) continue;
                EXPECT_TRUE(after[number].teams == before[number].teams &&
                            after[number].result == before[number].result);
            }
        }
        EXPECT_FALSE(cup.teams[champion_of(cup).value()].withdrawn);
        EXPECT_EQ(decode_cup(encode_cup(cup)), cup);
    }
}

std::vector<std::string> names_of_teams(const std::vector<std::string>& people, bool in_pairs) {
    std::vector<CupPlayer> players;
    players.reserve(people.size());
    for (const std::string& name : people) players.push_back({person_called(name), name});
    std::vector<std::string> names;
    for (const CupTeam& team : teams_of(players, in_pairs)) {
        EXPECT_EQ(clean_text(team.kit.name, team_name_limit), team.kit.name);
        for (const CupPlayer& player : team.players)
            EXPECT_THAT(without_name(team.kit.name, player.name), HasSubstr("Former")) << team.kit.name;
        names.push_back(team.kit.name);
    }
    return names;
}

TEST(Cup, PairsPutTheBestWithTheWorstAndEachTeamHasANameOfItsOwn) {
    EXPECT_THAT(names_of_teams({"Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"}, true),
                ElementsAre("Ann", "Bob & Gus", "Cy & Flo", "Di & Ed"));
    EXPECT_THAT(names_of_teams({"Christopher A", "Christopher B", "Alexandra C", "Alexandra D"}, true),
                ElementsAre("Christ & Alexan", "Christ & Alex 2"));
    EXPECT_THAT(names_of_teams({"Ann Lee-Smith", "Bob van Dyke"}, true), ElementsAre("Ann & Bob"));
    EXPECT_THAT(names_of_teams({"Åsa", "åsa", "Александр Македонский"}, false),
                ElementsAre("Åsa", "åsa 2", "Александр Македо"));
    EXPECT_EQ(without_name("Annex", "Ann"), "Annex");
}

}  // namespace
}  // namespace bankshot
