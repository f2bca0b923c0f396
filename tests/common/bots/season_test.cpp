#include <algorithm>
#include <cstdio>

#include <gtest/gtest.h>

#include "common/bots/keyboard_bot.hpp"
#include "common/bots/match_tally.hpp"
#include "common/game/referee.hpp"
#include "common/game/step.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

double ratio(std::int64_t part, std::int64_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

testing::AssertionResult between(double value, double least, double most) {
    if (value >= least && value <= most) return testing::AssertionSuccess();
    return testing::AssertionFailure() << value << " is not between " << least << " and " << most;
}

void expect_sound(const Totals& totals, int matches) {
    EXPECT_EQ(totals.wins.home + totals.wins.away, matches);
    EXPECT_EQ(totals.puck_escapes, 0);
    EXPECT_LE(to_seconds(totals.longest_stall_ticks), 15);
}

void expect_passes_to_work(const Totals& totals) {
    for (std::size_t kind = 0; kind < totals.passes_by_kind.size(); ++kind) {
        const auto [made, kept] = totals.passes_by_kind[kind];
        // A bank whose receiver turns away during the swing is nobody's, so there may be one of any kind.
        if (made < 5) continue;
        EXPECT_GE(kept * 100, made * 60) << names_of<PassKind>[kind];
    }
}

class LongSeason : public testing::TestWithParam<RuleSet> {};

TEST_P(LongSeason, TwoHundredMatchesLookLikeHockey) {
    constexpr int matches = 200;
    const Totals totals = play_matches({.rule_set = GetParam()}, 1, matches);
    expect_sound(totals, matches);
    EXPECT_TRUE(between(ratio(totals.goals, matches), 4, 10));
    EXPECT_TRUE(between(ratio(totals.shots_on_goal(), matches), 25, 60));
    EXPECT_TRUE(between(ratio(totals.saves, totals.shots_on_goal()), 0.70, 0.90));
    EXPECT_TRUE(between(ratio(totals.passes_completed, totals.passes), 0.55, 0.85));
    // Luck alone can take 200 matches outside these bounds, so wins are counted over twice as many.
    const std::int64_t more_home_wins =
        play_matches({.rule_set = GetParam()}, 1 + matches, matches).wins.home;
    EXPECT_TRUE(between(ratio(totals.wins.home + more_home_wins, std::int64_t{2} * matches), 0.40, 0.60));
    EXPECT_TRUE(between(ratio(totals.goals_after_bank, totals.goals), 0.06, 0.15));
    EXPECT_TRUE(between(ratio(totals.bank_shot_goals, totals.bank_shots), 0.1, 0.25));
    EXPECT_GT(totals.bank_passes, 3 * totals.bank_shots);
    EXPECT_TRUE(between(ratio(totals.tip_goals, totals.goals), 0.06, 0.15));
    EXPECT_TRUE(between(ratio(totals.one_timer_goals, totals.goals), 0.1, 0.4));
    expect_passes_to_work(totals);
    EXPECT_GT(totals.one_timers, matches);
    EXPECT_GT(totals.hits, matches);
    const bool aerial = GetParam() == RuleSet::Aerial;
    EXPECT_EQ(totals.lifted_shots > matches, aerial);
    EXPECT_EQ(totals.saucer_passes > matches, aerial);
}

TEST_P(LongSeason, PassesOfEveryKindWorkForEasyAndHardBotsToo) {
    for (const BotLevel level : {BotLevel::Easy, BotLevel::Hard}) {
        SCOPED_TRACE(name_of(level));
        expect_passes_to_work(play_matches({.rule_set = GetParam(), .bots = {level, level}}, 1, 50));
    }
}

TEST_P(LongSeason, BotsOfEveryLevelScoreInAShootoutOnEitherRink) {
    for (const RinkSize rink : {RinkSize::Full, RinkSize::Small}) {
        for (const BotLevel level : {BotLevel::Easy, BotLevel::Normal, BotLevel::Hard}) {
            SCOPED_TRACE(testing::Message() << name_of(level) << " on the " << name_of(rink) << " rink");
            MatchSettings settings{
                .rule_set = GetParam(), .team_size = 2, .bots = {level, level}, .rink = rink};
            settings.mode = GameMode::Shootout;
            const Totals totals = play_matches(settings, 1, 15);
            EXPECT_TRUE(between(ratio(totals.goals, totals.shots), 0.04, 0.4));
        }
    }
}

TEST_P(LongSeason, PlayNeverStallsAtAnyTeamSizeOnEitherRink) {
    constexpr int matches = 10;
    for (const RinkSize rink : {RinkSize::Full, RinkSize::Small}) {
        for (int size = 1; size <= max_team_size; ++size) {
            SCOPED_TRACE(testing::Message() << size << " a side on the " << name_of(rink) << " rink");
            const Totals totals =
                play_matches({.rule_set = GetParam(), .team_size = size, .rink = rink}, 1, matches);
            expect_sound(totals, matches);
            EXPECT_GT(totals.goals, 2 * matches);
        }
    }
}

TEST_P(LongSeason, EachLevelBeatsTheOneBelow) {
    constexpr int matches = 30;
    const auto wins = [](BotLevel home, BotLevel away) {
        return play_matches({.rule_set = GetParam(), .bots = {home, away}}, 1, matches).wins;
    };
    EXPECT_GE(ratio(wins(BotLevel::Hard, BotLevel::Normal).home, matches), 0.7);
    EXPECT_GE(ratio(wins(BotLevel::Easy, BotLevel::Normal).away, matches), 0.7);
}

TEST_P(LongSeason, BetterGoaliesSaveMore) {
    double last = 0;
    for (const GoalieLevel level : {GoalieLevel::Rookie, GoalieLevel::Pro, GoalieLevel::Elite}) {
        const Totals totals = play_matches({.rule_set = GetParam(), .goalies = {level, level}}, 1, 12);
        const double saved = ratio(totals.saves, totals.shots_on_goal());
        EXPECT_GT(saved, last + 0.01) << name_of(level);
        last = saved;
    }
}

struct Debut {
    double first_goal_seconds = 0;  // the whole match, if he never scores
    bool won = false;
};

// He chases the puck as an easy bot on a keyboard does. With it he goes straight for the net, never dodges or
// passes, and taps a shot from 5 to 13 m, roughly at one post.
Debut play_as_a_beginner(const Rules& rules, std::uint32_t seed) {
    constexpr Slot newcomer = 0;
    World world = make_world(rules, seed, usual_team_size);
    begin_match(world, rules);
    KeyboardBot chasing{newcomer, BotLevel::Easy, seed};
    std::vector<Bot> bots;
    for (Slot slot = 0; slot < slot_count; ++slot) bots.emplace_back(slot, BotLevel::Easy, seed);
    Dice dice{seed, 0, 0};
    double range = 0;
    double across = 0;
    std::optional<Tick> first_goal;
    while (world.match.phase != Phase::Final) {
        Inputs inputs;
        for (Slot slot = 0; slot < slot_count; ++slot)
            inputs[slot] = bots[slot].play(world, rules, SlotSet{}.set(newcomer));
        Input& input = inputs[newcomer] = chasing.play(world, rules);
        if (world.possession.carrier == newcomer) {
            const Vec2 goal = rules.rink.goal_centre(world.attacking_end(Team::Home));
            input = {};
            input.set_steer(unit(goal * 0.9 - world.skaters[newcomer].position));
            input.set_aim(goal + Vec2{0, across});
            input.set(Button::Shoot,
                      within(world.puck.position, goal, range) && world.skaters[newcomer].wind_up_ticks < 6);
        } else {
            input.set(Button::Shoot, false);
            range = dice.between(5, 13);
            across = (dice.chance(0.5) ? 0.6 : -0.6) + dice.normal(0.3);
        }
        for (const Event& event : step(world, inputs, rules)) {
            if (event.kind == EventKind::Goal && event.actor == newcomer && !first_goal)
                first_goal = world.tick;
        }
    }
    return {first_goal.value_or(world.tick) * tick_seconds, leader(world) == Team::Home};
}

TEST_P(LongSeason, ABeginnerScoresWithinMinutesAndCanBeatEasyBots) {
    const Rules rules =
        make_rules({.rule_set = GetParam(), .goalies = {GoalieLevel::Rookie, GoalieLevel::Rookie}});
    std::vector<double> waits;
    int wins = 0;
    for (std::uint32_t seed = 1; seed <= 120; ++seed) {
        const Debut debut = play_as_a_beginner(rules, seed);
        waits.push_back(debut.first_goal_seconds);
        wins += debut.won ? 1 : 0;
    }
    std::ranges::sort(waits);
    const double median = waits[waits.size() / 2];
    std::printf("first goal after %.0f s (median), %.0f s (9 in 10); won %d of %zu\n", median,
                waits[waits.size() * 9 / 10 - 1], wins, waits.size());
    EXPECT_LT(median, 180);
    EXPECT_GE(wins, 30);
}

INSTANTIATE_TEST_SUITE_P(Long, LongSeason, testing::Values(RuleSet::Classic, RuleSet::Aerial),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

}  // namespace
}  // namespace bankshot
