#include <gtest/gtest.h>

#include "common/game/faceoff.hpp"
#include "common/game/referee.hpp"
#include "common/game/scoresheet.hpp"
#include "common/game/timers.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

Scrimmage holding_the_puck(Vec2 place, bool timers = true) {
    Scrimmage game{MatchSettings{.timers = timers}};
    game.place(0, place);
    game.place(1, place + Vec2{0, 8});
    game.place(5, {0, -10});
    game.give_puck(0);
    return game;
}

void pass_to_and_fro(Scrimmage& game, double seconds) {
    for (int tick = 0; tick < to_ticks(seconds) && game.count(EventKind::Stall) == 0; ++tick) {
        for (const Slot slot : {Slot{0}, Slot{1}}) game.inputs[slot].set(Button::Pass, tick % 100 == 0);
        game.run_ticks(1);
    }
}

TEST(PuckClock, ItFreesAPuckThatIsHeldAndKeepsHisTeamOffIt) {
    Scrimmage game = holding_the_puck({-20, 0});
    const auto call = game.run_until(EventKind::Stall, 20);
    ASSERT_TRUE(call);
    EXPECT_EQ(call->tick, stall_limit_ticks);
    game.run_seconds(2.5);
    EXPECT_FALSE(game.world.possession.carrier);
    EXPECT_EQ(game.world.match.phase, Phase::Live);
}

TEST(PuckClock, OnlyTheOtherSideCanTakeThePuckThatItFreed) {
    for (const bool fetched : {true, false}) {
        Scrimmage game = holding_the_puck({-20, 0});
        ASSERT_TRUE(game.run_until(EventKind::Stall, 20));
        EXPECT_FALSE(game.run_until(EventKind::Reception, 10));
        if (fetched) game.place(5, game.world.puck.position + Vec2{1, 0});
        // A side that leads gains nothing by leaving it there.
        EXPECT_EQ(game.run_until(EventKind::Reception).value().actor, fetched ? 5 : 0);
        EXPECT_EQ(game.world.possession.forfeit_ticks, 0);
    }
}

TEST(PuckClock, PassesRestartItOnlyInTheirHalf) {
    for (const double x : {-15.0, 15.0}) {
        Scrimmage game = holding_the_puck({x, 0});
        pass_to_and_fro(game, x < 0 ? 16 : 40);
        EXPECT_GT(game.count(EventKind::Reception), 5);
        EXPECT_EQ(game.count(EventKind::Stall), x < 0 ? 1 : 0) << x;
    }
}

TEST(PuckClock, HisOwnGoalieDoesNotRestartItAndTheirsDoes) {
    for (const double end : {-1.0, 1.0}) {
        Scrimmage game = holding_the_puck({-15, 0});
        game.run_seconds(10);
        game.slide_puck({end * 23, 0}, {end * 3, 0});
        ASSERT_TRUE(game.run_until(EventKind::Pass));
        EXPECT_EQ(game.world.possession.stall_ticks > to_ticks(10), end < 0) << end;
    }
}

TEST(Timers, ARoomCanTurnThemOffAndNobodyWhoIsAloneHasThem) {
    for (const bool alone : {false, true}) {
        Scrimmage game = holding_the_puck({-20, 0}, alone);
        game.place(1, {23, 2});
        game.world.skaters[5].on_ice = !alone;
        game.run_seconds(30);
        EXPECT_EQ(game.world.possession.carrier, 0);
        EXPECT_EQ(game.count(EventKind::Camping), 0);
    }
}

TEST(CampTimer, ACamperHasNoStickUntilHeHasSkatedClear) {
    // At the net with the puck in the zone, and well off it with the puck in his own half.
    for (const auto& [puck_x, camp_x] : {std::pair{12.0, 23.0}, {-10.0, 18.0}}) {
        Scrimmage game = holding_the_puck({puck_x, 2});
        Skater& camper = game.place(1, {camp_x, 2});
        ASSERT_EQ(game.run_until(EventKind::Camping).value().tick, camp_limit_ticks);
        game.slide_puck(camper.position + Vec2{0, 0.8}, {});
        game.run_seconds(1);
        EXPECT_FALSE(game.world.possession.carrier);
        game.inputs[1].set_steer({-1, 0});
        game.run_seconds(1.5);
        EXPECT_TRUE(has_stick(camper));
    }
}

Scrimmage shot_past(std::optional<Vec2> teammate, bool holds_shoot) {
    Scrimmage game{MatchSettings{}};
    game.rules.stick.wrist_spread = 0;
    game.place(0, {10, 0});
    game.give_puck(0);
    game.inputs[0].set_aim({26, 0});
    if (teammate) game.place(1, *teammate);
    game.inputs[1].set_aim({26, 0.7});
    game.inputs[1].set(Button::Shoot, holds_shoot);
    game.press(0, Button::Shoot);
    return game;
}

TEST(Tips, ItTakesShootHeldInFrontOfTheNet) {
    EXPECT_TRUE(shot_past(Vec2{22, 1}, true).run_until(EventKind::Tip, 1));
    EXPECT_FALSE(shot_past(Vec2{22, 1}, false).run_until(EventKind::Tip, 1));
    EXPECT_FALSE(shot_past(Vec2{14, 1}, true).run_until(EventKind::Tip, 1));
    EXPECT_FALSE(shot_past(Vec2{22, 2}, true).run_until(EventKind::Tip, 1));
}

TEST(Tips, TheTipperScoresAndTheShooterAssists) {
    Scrimmage game = shot_past(Vec2{25, 1}, true);
    game.rules.match.goalies.away = GoalieLevel::None;
    game.inputs[1].set_aim({26, 0});
    ASSERT_TRUE(game.run_until(EventKind::Goal));
    const Goal& goal = game.world.match.last_goal;
    EXPECT_TRUE(goal.tipped);
    EXPECT_EQ(goal.scorer, 1);
    EXPECT_EQ(goal.assists[0], 0);
}

TEST(Screens, ABodyInHisLineOfSightCostsTheGoalieATenthOfASecond) {
    const std::int32_t clear = shot_past({}, false).world.goalies.away.react_ticks;
    EXPECT_EQ(shot_past(Vec2{21, 0.3}, false).world.goalies.away.react_ticks, clear + to_ticks(0.1));
    EXPECT_EQ(shot_past(Vec2{21, 1}, false).world.goalies.away.react_ticks, clear);
}

// Presses are in ticks from the drop.
Scrimmage draw_with(std::vector<int> home, std::vector<int> away, Vec2 home_steer = {}) {
    Scrimmage game{MatchSettings{}};
    game.world = make_world(game.rules, 1, 2);
    begin_match(game.world, game.rules);
    game.inputs[0].set_steer(home_steer);
    for (int tick = 1 - game.world.match.phase_ticks; tick <= draw_window_ticks; ++tick) {
        game.inputs[0].set(Button::Pass, std::ranges::count(home, tick) > 0);
        game.inputs[5].set(Button::Pass, std::ranges::count(away, tick) > 0);
        game.run_ticks(1);
    }
    return game;
}

TEST(TheDraw, ThePressNearerTheDropWinsAndOnlyTheFirstCounts) {
    const Scrimmage perfect = draw_with({0}, {2});
    EXPECT_EQ(draw_timing(perfect.world.match.draw, Team::Home), 0);
    EXPECT_EQ(perfect.last(EventKind::Draw).actor, 0);
    EXPECT_EQ(draw_with({-3}, {2}).last(EventKind::Draw).actor, 5);
    EXPECT_EQ(draw_with({-40, 0}, {14}).last(EventKind::Draw).actor, 5);
    EXPECT_EQ(draw_with({-110, 0}, {14}).last(EventKind::Draw).actor, 0)
        << "the line-up forgives a stray press";
    EXPECT_EQ(draw_with({-40}, {}).count(EventKind::Draw), 0);
}

TEST(TheDraw, ThePuckGoesWhereHeSteersAndForwardIsHarder) {
    Scrimmage back = draw_with({0}, {2});
    EXPECT_EQ(back.run_until(EventKind::Reception).value().actor, 0);
    Scrimmage to_wing = draw_with({0}, {2}, {-1, 1});
    EXPECT_LT(distance(unit(to_wing.world.puck.velocity), unit({-1, 1})), 0.01);
    EXPECT_EQ(draw_with({0}, {2}, {1, 0}).last(EventKind::Draw).actor, 5);
}

// A match with empty nets, and its scoresheet.
struct KeptMatch : Scrimmage {
    explicit KeptMatch(MatchSettings settings) {
        settings.goalies = {GoalieLevel::None, GoalieLevel::None};
        rules = make_rules(settings);
        world = make_world(rules, 1, 2);
        begin_match(world, rules);
    }

    // Each letter is the next attempt of a shootout: G scores, and any other shoots wide.
    void play_out(std::string_view attempts) {
        for (int tick = 0; tick < to_ticks(600) && world.match.phase != Phase::Final; ++tick) {
            const Shootout& shootout = world.match.shootout;
            if (world.match.in_shootout() && world.possession.carrier) {
                const int taken = shootout.attempts.home + shootout.attempts.away;
                const bool scores = attempts.at(static_cast<std::size_t>(taken)) == 'G';
                rules.stick.wrist_spread = 0;
                inputs[shootout.shooter].set_aim(
                    {world.attacking_end(team_of(shootout.shooter)) * 26, scores ? 0.0 : 5.0});
                inputs[shootout.shooter].set(Button::Shoot, tick % 4 < 2);
            }
            const Events now = step(world, inputs, rules);
            keeper.watch(world, now, {});
            events.insert(events.end(), now.begin(), now.end());
        }
        ASSERT_EQ(world.match.phase, Phase::Final);
    }

    Scorekeeper keeper;
};

TEST(Shootouts, OneBreaksATieAndGivesItsWinnerOneGoal) {
    KeptMatch game{{.periods = 1, .period_seconds = 1, .tie = TieBreak::Shootout}};
    game.play_out("GG--GGGG-G");
    EXPECT_EQ(game.world.match.shootout.goals, (PerTeam<std::int32_t>{3, 4}));
    EXPECT_EQ(game.world.match.score, (PerTeam<std::int32_t>{0, 1}));
    const Scoresheet& sheet = game.keeper.sheet();
    EXPECT_TRUE(sheet.won_shootout(Team::Away));
    EXPECT_EQ(sheet.teams.away.goals, 1);
    EXPECT_TRUE(sheet.goals.empty());
    EXPECT_EQ(goalie_line(sheet, Team::Home).goals_against, 0);
    std::string listed;
    for (const ShootoutAttempt& attempt : sheet.attempts)
        listed += std::to_string(attempt.round) + (attempt.scored ? "G" : "-");
    EXPECT_EQ(listed, "1G1G2-2-3G3G4G4G5-5G");
}

TEST(Shootouts, OneFollowsALimitedSuddenDeathAndEndsWhenItIsOutOfReach) {
    KeptMatch game{{.periods = 1, .period_seconds = 1, .overtime_seconds = 2, .tie = TieBreak::Shootout}};
    game.play_out("G-G-");
    EXPECT_EQ(game.world.match.period, 3);
    EXPECT_EQ(leader(game.world), Team::Home);
}

TEST(Shootouts, AsAModeItHasFiveRoundsAndTheSkatersTakeTurns) {
    KeptMatch game{{.mode = GameMode::Shootout}};
    game.play_out("GGGG--GGG-");
    EXPECT_EQ(game.world.match.score, (PerTeam<std::int32_t>{4, 3}));
    const Scoresheet& sheet = game.keeper.sheet();
    ASSERT_EQ(sheet.goals.size(), 7U);
    EXPECT_NE(sheet.goals[0].scorer, sheet.goals[2].scorer);
    EXPECT_EQ(sheet.goals[3].round, 2);
    EXPECT_EQ(sheet.goals[4].round, 4);
    EXPECT_EQ(sheet.attempts.at(2).shooter, sheet.goals[2].scorer);
}

TEST(Shootouts, OneThatNobodyCanWinEndsAsADraw) {
    KeptMatch game{{.mode = GameMode::Shootout}};
    game.world.skaters = {};
    game.world.possession = {};
    game.play_out("");
    EXPECT_FALSE(leader(game.world));
}

TEST(ScoreLimit, TheFirstTeamToReachItWinsAtOnce) {
    KeptMatch game{{.score_limit = 2}};
    for (const double end : {1.0, -1.0, 1.0}) {
        ASSERT_TRUE(game.run_until(EventKind::PuckDrop, 10));
        game.slide_puck({end * 24, 0}, {end * 20, 0});
    }
    ASSERT_TRUE(game.run_until(EventKind::MatchEnd));
    EXPECT_EQ(game.world.match.score, (PerTeam<std::int32_t>{2, 1}));
}

}  // namespace
}  // namespace bankshot
