#include <gtest/gtest.h>

#include "common/game/lineup.hpp"
#include "common/game/possession.hpp"
#include "common/game/referee.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

Scrimmage short_match(int periods, std::optional<int> overtime_seconds = std::nullopt) {
    MatchSettings settings = Scrimmage::no_goalies(RuleSet::Classic);
    settings.periods = periods;
    settings.period_seconds = 5;
    settings.overtime_seconds = overtime_seconds;
    Scrimmage game{settings};
    game.world = make_world(game.rules, 1, 2);
    begin_match(game.world, game.rules);
    game.run_until(EventKind::PuckDrop);
    return game;
}

void score(Scrimmage& game, Team team) {
    const double end = game.world.attacking_end(team);
    game.slide_puck({end * 24, 0}, {end * 20, 0});
    ASSERT_TRUE(game.run_until(EventKind::Goal));
}

TEST(Match, PeriodsChangeEndsAndTheLeaderWins) {
    Scrimmage game = short_match(2);
    EXPECT_LT(game.world.skaters[0].position.x, 0);
    score(game, Team::Home);
    ASSERT_TRUE(game.run_until(EventKind::PeriodEnd, 20));
    ASSERT_TRUE(game.run_until(EventKind::PuckDrop, 20));
    EXPECT_EQ(game.world.match.period, 2);
    EXPECT_GT(game.world.skaters[0].position.x, 0);
    EXPECT_LT(game.world.goalies.away.position.x, 0);
    score(game, Team::Home);
    ASSERT_TRUE(game.run_until(EventKind::MatchEnd, 20));
    EXPECT_EQ(game.world.match.score, (PerTeam<std::int32_t>{2, 0}));

    game.run_seconds(15);
    EXPECT_EQ(game.world.match.phase, Phase::WarmUp);
    EXPECT_EQ(game.world.match.score, (PerTeam<std::int32_t>{}));
}

TEST(Match, TheClockRunsOnlyInLivePlay) {
    Scrimmage game = short_match(1);
    score(game, Team::Away);
    const std::int32_t clock = game.world.match.clock_ticks;
    ASSERT_TRUE(game.run_until(EventKind::PuckDrop, 20));
    EXPECT_EQ(game.world.match.clock_ticks, clock);
}

TEST(Match, ALevelScoreGoesToSuddenDeathWhichTheNextGoalEnds) {
    Scrimmage game = short_match(1);
    EXPECT_FALSE(game.run_until(EventKind::MatchEnd, 60));
    EXPECT_TRUE(in_sudden_death(game.world, game.rules));
    score(game, Team::Away);
    ASSERT_TRUE(game.run_until(EventKind::MatchEnd));
    EXPECT_EQ(leader(game.world), Team::Away);
}

TEST(Match, ADrawStandsWhenOvertimeIsOffOrRunsOut) {
    for (const int overtime : {0, 3}) {
        Scrimmage game = short_match(1, overtime);
        ASSERT_TRUE(game.run_until(EventKind::MatchEnd, 30));
        EXPECT_EQ(game.world.match.period, overtime == 0 ? 1 : 2);
        EXPECT_FALSE(leader(game.world));
    }
}

TEST(Match, AGoalOnTheLastTickCountsAndEndsTheMatch) {
    Scrimmage game = short_match(1);
    game.run_ticks(*clock_ticks_left(game.world, game.rules) - 1);
    game.slide_puck({25.9, 0}, {20, 0});
    ASSERT_TRUE(game.run_until(EventKind::MatchEnd, 10));
    EXPECT_EQ(game.world.match.score.home, 1);
}

TEST(Match, AWarmUpGoalDoesNotCountAndThePuckComesBack) {
    Scrimmage game;
    game.world.match.phase = Phase::WarmUp;
    score(game, Team::Home);
    game.run_seconds(2);
    EXPECT_EQ(game.world.match.score.home, 0);
    EXPECT_EQ(game.world.puck.position, Vec2{});
}

TEST(Match, APauseHoldsEverythingButTheTick) {
    Scrimmage game = short_match(1);
    game.slide_puck({0, 8}, {10, 0});
    game.world.match.paused = true;
    World expected = game.world;
    game.run_ticks(100);
    expected.tick += 100;
    EXPECT_EQ(game.world, expected);
}

TEST(Goals, TheLastTwoTeammatesAssistAndNobodyAssistsHimself) {
    Scrimmage game;
    for (const int slot : {5, 3, 0, 1, 2, 1}) note_touch(game.world.possession, static_cast<Slot>(slot));
    score(game, Team::Home);
    const Goal& goal = game.world.match.last_goal;
    EXPECT_EQ(goal.scorer, 1);
    EXPECT_EQ(goal.assists[0], 2);
    EXPECT_EQ(goal.assists[1], 0);
}

TEST(Goals, AnOwnGoalGoesToTheLastOpponentWhoHadThePuck) {
    Scrimmage game;
    for (const int slot : {0, 1, 6}) note_touch(game.world.possession, static_cast<Slot>(slot));
    score(game, Team::Home);
    EXPECT_EQ(game.world.match.last_goal, (Goal{.team = Team::Home, .scorer = 1}));
}

TEST(Faceoff, ButtonsHeldThroughAGoalUndoNothing) {
    Scrimmage game = short_match(3);
    const World lined_up = game.world;
    for (Input& input : game.inputs) input = {.steer_x = 20, .steer_y = -25, .aim_x = 99, .buttons = 0xFFFF};
    score(game, Team::Home);
    ASSERT_TRUE(game.run_until(EventKind::PuckDrop, 20));
    EXPECT_EQ(game.world.puck, Puck{});
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& skater = game.world.skaters[slot];
        EXPECT_EQ(skater.position, lined_up.skaters[slot].position);
        EXPECT_EQ(skater.velocity, Vec2{});
    }
    game.run_ticks(5);
    EXPECT_EQ(game.world.skaters[0].wind_up_ticks, 0);
    EXPECT_EQ(game.world.skaters[0].check_ticks, 0);
}

TEST(Lineup, ATeamsLastSkaterCanLeaveWithThePuck) {
    Scrimmage game{MatchSettings{.periods = 1, .period_seconds = 8, .overtime_seconds = 0}};
    game.place(0, {-20, 0}, {-3, 0});
    game.world.skaters[0].facing = pi;
    game.give_puck(0);
    game.inputs[0].set(Button::Shoot);
    game.run_ticks(2);
    take_off(game.world, 0);
    EXPECT_FALSE(game.world.possession.carrier);
    // It slides to his goalie, who has nobody to pass to.
    const auto outlet = game.run_until(EventKind::Pass);
    ASSERT_TRUE(outlet);
    EXPECT_FALSE(outlet->other);
    EXPECT_TRUE(game.run_until(EventKind::MatchEnd, 20));
}

}  // namespace
}  // namespace bankshot
