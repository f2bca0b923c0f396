#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

#include <gtest/gtest.h>

#include "tests/support/night.hpp"

// The targets for groups of scripted people at the default settings. A target is for 100 matches of each
// group, which BANKSHOT_MATCHES=100 plays. An ordinary run plays fewer, and allows for the luck of so small a
// sample.
namespace bankshot {
namespace {

constexpr Skill beginner = Skill::Beginner;
constexpr Skill decent = Skill::Decent;
constexpr Skill sharp = Skill::Sharp;

struct Share {
    double part = 0;
    double whole = 0;

    void add(double more, double of = 1) {
        part += more;
        whole += of;
    }
    [[nodiscard]] double percent() const { return whole > 0 ? 100 * part / whole : 0; }
};

struct Figures {
    double first_goals = 0;  // in the mean first match
    Share bot_goals;
    PerTeam<Share> puck;  // of each side's first person
    // These two are of the matches that count.
    Share home_wins;
    Share beginners_without_goal;
};

class LongFriends : public testing::TestWithParam<RuleSet> {
protected:
    // Plays nights in which four matches count, from this one on.
    static Figures play(const Group& group, int from, MatchSettings settings = {}, int counted = 4) {
        settings.rule_set = GetParam();
        const int nights = matches() / counted;
        Figures figures;
        for (int number = 0; number < nights; ++number) {
            Night night{group, settings, static_cast<std::uint32_t>(1000 + number)};
            for (int match = 1; match < from + counted; ++match) {
                const MatchRecord record = night.play_match();
                const int goals = record.score.home + record.score.away;
                if (match == 1) figures.first_goals += static_cast<double>(goals) / nights;
                figures.bot_goals.add(record.bot_goals, group.away.empty() ? record.score.home : goals);
                if (match >= from) figures.home_wins.add(record.score.home > record.score.away ? 1 : 0);
                for (const Team team : both_teams) {
                    figures.puck[team].add(record.puck_ticks[slots_of(team)[0]], record.live_ticks);
                    for (std::size_t place = 0; place < group[team].size() && match >= from; ++place) {
                        if (group[team][place] == beginner)
                            figures.beginners_without_goal.add(record.goals[slots_of(team)[place]] == 0 ? 1
                                                                                                        : 0);
                    }
                }
            }
        }
        std::printf(
            "%-32s first match %4.1f goals, bots' %2.0f%%, puck %2.0f%% and %2.0f%%, wins %3.0f%%, no goal "
            "%2.0f%%\n",
            words_of(group).c_str(), figures.first_goals, figures.bot_goals.percent(),
            figures.puck.home.percent(), figures.puck.away.percent(), figures.home_wins.percent(),
            figures.beginners_without_goal.percent());
        EXPECT_LE(figures.bot_goals.percent(), 15) << words_of(group);
        return figures;
    }

    static std::string words_of(const Group& group) {
        std::string words;
        for (const Skill skill : group.home) words.append(name_of(skill)).append(" ");
        words += group.away.empty() ? "v bots" : "v";
        for (const Skill skill : group.away) words.append(" ").append(name_of(skill));
        return words;
    }

    static int matches() { return matches_to_play(8); }

    static testing::AssertionResult within(const Share& share, double least, double most) {
        // Two and a half standard errors, which is why a whole run is needed to judge a change to the tuning.
        const double luck = matches() >= 100 ? 0 : 125 / std::sqrt(std::max(1.0, share.whole));
        if (share.percent() >= least - luck && share.percent() <= most + luck)
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << share.percent() << "% is not from " << least << " to " << most;
    }
};

TEST_P(LongFriends, AFirstMatchHasFourToSixteenGoals) {
    const std::vector<Skill> four{decent, beginner, decent, beginner};
    for (const Group& group : std::vector<Group>{{{decent}, {decent}},
                                                 {{beginner}, {beginner}},
                                                 {{decent}, {beginner}},
                                                 {{decent, beginner}, {decent, beginner}},
                                                 {four, four},
                                                 {{decent, decent}, {}},
                                                 {{decent, beginner}, {}}}) {
        const Figures figures = play(group, 1, {}, 1);
        EXPECT_GE(figures.first_goals, 4) << words_of(group);
        EXPECT_LE(figures.first_goals, 16) << words_of(group);
        if (group.home.size() > 1) continue;
        for (const Team team : both_teams) EXPECT_GE(figures.puck[team].percent(), 25) << words_of(group);
    }
    const Figures duel = play({{sharp}, {beginner}}, 1,
                              {.team_size = 1, .periods = 1, .period_seconds = 240, .score_limit = 5}, 1);
    EXPECT_GE(duel.first_goals, 4);
    EXPECT_LE(duel.first_goals, 16);
}

TEST_P(LongFriends, FromTheThirdMatchAnyPairingIsCloseAndTheStrongerSideWinsMore) {
    Share pooled;
    for (const Group& group : std::vector<Group>{{{decent}, {beginner}},
                                                 {{sharp}, {decent}},
                                                 {{sharp}, {beginner}},
                                                 {{sharp}, {beginner, beginner}},
                                                 {{sharp}, {decent, beginner}},
                                                 {{sharp}, {decent, decent}}}) {
        const Figures figures = play(group, 3);
        EXPECT_TRUE(within(figures.home_wins, 50, 75)) << words_of(group);
        EXPECT_TRUE(within(figures.beginners_without_goal, 0, 20)) << words_of(group);
        pooled.add(figures.home_wins.part, figures.home_wins.whole);
        if (group.away.size() > 1) continue;
        for (const Team team : both_teams) EXPECT_GE(figures.puck[team].percent(), 25) << words_of(group);
    }
    EXPECT_TRUE(within(pooled, 50, 75));
}

TEST_P(LongFriends, FromTheThirdMatchABeginnerScores) {
    const std::vector<Skill> four{decent, beginner, decent, beginner};
    EXPECT_TRUE(within(play({{beginner}, {beginner}}, 3).beginners_without_goal, 0, 20));
    EXPECT_TRUE(within(play({{decent, beginner}, {decent, beginner}}, 3).beginners_without_goal, 0, 20));
    EXPECT_TRUE(within(play({four, four}, 3).beginners_without_goal, 0, 45));
}

TEST_P(LongFriends, WithHandicapsOffTheMoreSkilledWins) {
    Share pooled;
    for (const Group& group :
         std::vector<Group>{{{decent}, {beginner}}, {{sharp}, {decent}}, {{sharp}, {beginner}}}) {
        const Share wins = play(group, 1, {.handicaps = HandicapMode::Off}, 1).home_wins;
        EXPECT_TRUE(within(wins, 80, 100)) << words_of(group);
        pooled.add(wins.part, wins.whole);
    }
    EXPECT_TRUE(within(pooled, 80, 100));
}

TEST_P(LongFriends, FromTheFifthMatchTwoPeopleWinAboutHalfAgainstBots) {
    Share pooled;
    for (const std::vector<Skill>& pair : std::vector<std::vector<Skill>>{
             {beginner, beginner}, {decent, beginner}, {decent, decent}, {sharp, sharp}}) {
        const Share wins = play({pair, {}}, 5).home_wins;
        EXPECT_TRUE(within(wins, 35, 65)) << words_of({pair, {}});
        pooled.add(wins.part, wins.whole);
    }
    EXPECT_TRUE(within(pooled, 35, 65));
}

INSTANTIATE_TEST_SUITE_P(Long, LongFriends, testing::Values(RuleSet::Classic, RuleSet::Aerial),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

}  // namespace
}  // namespace bankshot
