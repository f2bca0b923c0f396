#include <gtest/gtest.h>

#include "common/game/shooting.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

constexpr Slot centre = 0;
constexpr Slot winger = 1;
constexpr Slot defender = 2;
constexpr Slot rival = 5;

TEST(Skating, SpeedBuildsNoFasterThanTheLimitAndTopsOut) {
    Scrimmage game;
    const Skater& skater = game.place(centre, {-20, 5});
    game.inputs[centre].set_steer({1, 0});
    game.run_seconds(0.5);
    EXPECT_NEAR(skater.velocity.x, game.rules.skating.acceleration / 2, 0.02);
    game.run_seconds(2);
    EXPECT_NEAR(skater.velocity.x, game.rules.skating.top_speed, 0.01);
}

TEST(Skating, NoSteeringValueGoesFasterThanAFullStick) {
    Scrimmage game;
    const Skater& skater = game.place(centre, {-15, -11});
    game.inputs[centre] = {.steer_x = 127, .steer_y = 127};
    game.run_seconds(2);
    EXPECT_NEAR(length(skater.velocity), game.rules.skating.top_speed, 0.01);
}

TEST(Skating, ASprintEndsWithTheStaminaAndAChaserCatchesACarrier) {
    Scrimmage game;
    const Skater& sprinter = game.place(winger, {-22, 6});
    const Skater& carrier = game.place(centre, {-22, -3});
    game.give_puck(centre);
    game.inputs[centre].set_steer({1, 0});
    game.inputs[winger] = game.inputs[centre];
    game.inputs[winger].set(Button::Sprint);
    game.run_seconds(1.5);
    EXPECT_NEAR(sprinter.velocity.x, game.rules.skating.sprint_speed, 0.01);
    game.run_seconds(game.rules.skating.sprint_seconds - 1);
    EXPECT_TRUE(sprinter.winded);
    EXPECT_NEAR(sprinter.velocity.x, game.rules.skating.top_speed, 0.01);
    EXPECT_LT(carrier.velocity.x, sprinter.velocity.x - 0.3);
}

TEST(Skating, ACollisionConservesMomentum) {
    Scrimmage game;
    game.rules.skating.glide_braking = 0;
    const Skater& a = game.place(centre, {0, 5}, {7, 0});
    const Skater& b = game.place(rival, {3, 5.4}, {-2, 0});
    ASSERT_TRUE(game.run_until(EventKind::Bump));
    EXPECT_LT(distance(a.velocity + b.velocity, {5, 0}), 0.002);
    EXPECT_GT(b.velocity.x, 0);
}

TEST(Carrying, ASkaterPicksUpALoosePuckAndKeepsItOnHisBlade) {
    Scrimmage game;
    const Skater& skater = game.place(centre, {-4, 0});
    game.inputs[centre].set_steer({1, 0});
    ASSERT_TRUE(game.run_until(EventKind::Reception));
    game.inputs[centre].set_steer({0, 1});
    game.run_seconds(1);
    EXPECT_EQ(game.world.possession.carrier, centre);
    EXPECT_LT(distance(game.world.puck.position,
                       skater.position + direction(skater.facing) * game.rules.stick.carry_reach),
              0.02);
}

double shot_speed_after_holding(int ticks) {
    Scrimmage game;
    game.place(centre, {0, 0});
    game.give_puck(centre);
    game.inputs[centre].set_aim({26, 0});
    game.press(centre, Button::Shoot, ticks);
    EXPECT_EQ(game.count(EventKind::Shot), 1);
    return game.last(EventKind::Shot).speed;
}

TEST(Shooting, ATapIsAWristShotAndAHoldIsASlapShot) {
    const StickTuning stick;
    EXPECT_NEAR(shot_speed_after_holding(1), stick.wrist_speed, 0.01);
    EXPECT_NEAR(shot_speed_after_holding(to_ticks(stick.tap_seconds)), stick.wrist_speed, 0.01);
    EXPECT_GT(shot_speed_after_holding(30), stick.wrist_speed + 5);
    EXPECT_NEAR(shot_speed_after_holding(to_ticks(stick.slap_seconds)), stick.slap_speed, 0.01);
    EXPECT_NEAR(shot_speed_after_holding(200), stick.slap_speed, 0.01);
}

TEST(Shooting, TheEventAndTheWorldGiveOneSpeedForAShot) {
    for (int ticks = 20; ticks < 30; ++ticks) {
        Scrimmage game;
        game.place(centre, {0, 0});
        game.give_puck(centre);
        game.inputs[centre].set_aim({26, 0});
        game.press(centre, Button::Shoot, ticks);
        EXPECT_EQ(game.last(EventKind::Shot).speed, game.world.possession.release_speed) << ticks;
    }
}

TEST(Shooting, MashingTheButtonAddsNoPower) {
    Scrimmage game;
    game.place(centre, {0, 0});
    game.give_puck(centre);
    game.inputs[centre].set_aim({26, 0});
    for (int tap = 0; tap < 10; ++tap) game.press(centre, Button::Shoot);
    EXPECT_EQ(game.count(EventKind::Shot), 1);
    EXPECT_LT(game.world.puck.speed(), game.rules.stick.wrist_speed);
}

TEST(Shooting, ThirtyMetresASecondFromRestMovesTheShooterBack) {
    Scrimmage game;
    game.rules.stick.wrist_speed = 30;
    const Skater& skater = game.place(centre, {0, 0});
    game.give_puck(centre);
    game.inputs[centre].set_aim({26, 0});
    game.press(centre, Button::Shoot);
    EXPECT_NEAR(skater.velocity.x, -0.057, 0.001);
}

TEST(Shooting, AShotBackwardsPassesTheShooter) {
    Scrimmage game;
    game.place(centre, {0, 0});
    game.give_puck(centre);
    game.inputs[centre].set_aim({-26, 0});
    game.press(centre, Button::Shoot);
    game.run_seconds(0.5);
    EXPECT_LT(game.world.puck.position.x, -8);
}

TEST(Passing, ThePassLeadsTheTeammateNearestTheAim) {
    Scrimmage game;
    game.place(centre, {-10, 0});
    game.place(winger, {-6, 9}, {8, 0});
    game.place(defender, {-6, -9});
    game.give_puck(centre);
    game.inputs[winger].set_steer({1, 0});
    game.inputs[centre].set_aim({-9, 3});

    const PuckPlan plan = plan_pass(game.world, game.rules, centre, game.inputs[centre]);
    const double seconds = distance(game.world.puck.position, plan.target) / game.rules.stick.pass_speed;
    EXPECT_LT(distance(plan.target, Vec2{-6, 9} + Vec2{8, 0} * seconds), 0.01);

    game.press(centre, Button::Pass);
    const auto reception = game.run_until(EventKind::Reception);
    ASSERT_TRUE(reception);
    EXPECT_EQ(reception->actor, winger);
    EXPECT_TRUE(reception->completes_pass);
}

TEST(Passing, AnOpponentInTheLaneIntercepts) {
    Scrimmage game;
    game.place(centre, {-10, 0});
    game.place(winger, {5, 0});
    game.place(rival, {-2, 0.5});
    game.give_puck(centre);
    game.press(centre, Button::Pass);
    const auto reception = game.run_until(EventKind::Reception);
    ASSERT_TRUE(reception);
    EXPECT_EQ(reception->actor, rival);
    EXPECT_FALSE(reception->completes_pass);
}

TEST(Passing, HoldingShootAsThePassArrivesIsAOneTimer) {
    Scrimmage game;
    game.place(centre, {18, -6});
    game.place(winger, {20, 3});
    game.give_puck(centre);
    game.inputs[winger].set_aim({26, 0});
    game.inputs[winger].set(Button::Shoot);
    game.press(centre, Button::Pass);
    const auto shot = game.run_until(EventKind::Shot);
    ASSERT_TRUE(shot);
    EXPECT_TRUE(shot->one_timer);
    EXPECT_EQ(shot->tick, game.last(EventKind::Reception).tick);
    ASSERT_TRUE(game.run_until(EventKind::Goal));
    EXPECT_EQ(game.world.match.last_goal.scorer, winger);
    EXPECT_EQ(game.world.match.last_goal.assists[0], centre);
}

TEST(Checking, APokeFreesThePuckFromInFrontButNotThroughTheCarrier) {
    for (const double x : {2.0, -0.95}) {
        Scrimmage game;
        game.rules.checking.poke_reach = 2;
        game.place(centre, {0, 0});
        game.place(rival, {x, 0});
        game.give_puck(centre);
        game.press(rival, Button::Check);
        EXPECT_EQ(game.world.possession.carrier.has_value(), x < 0) << "poking from x = " << x;
    }
}

TEST(Checking, OnlyAPokeThatMissesCostsBalance) {
    for (const double x : {2.0, 4.0}) {
        Scrimmage game;
        game.place(centre, {0, 0});
        const Skater& checker = game.place(rival, {x, 0});
        game.give_puck(centre);
        game.press(rival, Button::Check, to_ticks(0.3));
        EXPECT_EQ(checker.stagger_ticks > 0, x > 3) << "poking from x = " << x;
    }
}

// A carrier waits in front of the net, for long enough that the goalie has many spells.
TEST(Goalie, HeLeansBeforeEveryCutThatHeSeesComingAndAShotTheOtherWayFindsHimLate) {
    Scrimmage game{MatchSettings{}};
    game.place(centre, {18, 4});
    game.give_puck(centre);
    int foreseen = 0;
    int unforeseen = 0;
    for (int trial = 0; trial < 200; ++trial) {
        game.run_ticks(37);
        Scrimmage cut = game;
        cut.world.skaters[centre].position.y -= 3;
        cut.world.puck.position.y -= 3;
        cut.run_ticks(2);
        const double moved = distance(cut.world.goalies.away.position, game.world.goalies.away.position);
        const bool quick = moved > 2.5 * tick_seconds * game.rules.goalie.shuffle_speed;
        ++(quick ? foreseen : unforeseen);
        if (!quick) continue;
        ASSERT_EQ(game.world.goalies.away.lean, -1) << "towards the far side, on tick " << game.world.tick;

        std::array<std::int32_t, 2> delays{};
        for (const bool near_post : {false, true}) {
            Scrimmage shot = game;
            shot.rules.stick.wrist_spread = 0;
            shot.inputs[centre].set_aim({26, near_post ? 0.75 : -0.75});
            shot.press(centre, Button::Shoot);
            delays[near_post ? 1 : 0] = shot.world.goalies.away.react_ticks;
        }
        EXPECT_GT(delays[1], delays[0]);
    }
    EXPECT_GT(foreseen, 50);
    EXPECT_GT(unforeseen, 50);
}

TEST(Checking, ABodyCheckFreesThePuckAndAnAccidentalBumpDoesNot) {
    for (const bool sprinting : {true, false}) {
        Scrimmage game;
        const Skater& carrier = game.place(centre, {0, 0});
        game.place(rival, {0, -4}, {0, 8});
        game.give_puck(centre);
        game.inputs[rival].set_steer({0, 1});
        game.inputs[rival].set(Button::Sprint, sprinting);
        ASSERT_TRUE(game.run_until(sprinting ? EventKind::Hit : EventKind::Bump));
        EXPECT_EQ(game.world.possession.carrier == centre, !sprinting);
        EXPECT_EQ(carrier.stagger_ticks > 0, sprinting);
    }
}

TEST(Goalie, HeStopsAShotAtHisMiddleThenFreezesASlowPuckAndPassesItOut) {
    Scrimmage game{MatchSettings{}};
    game.place(centre, {12, 0});
    game.place(rival, {14, 8});
    game.give_puck(centre);
    game.inputs[centre].set_aim({26, 0});
    game.press(centre, Button::Shoot);
    ASSERT_TRUE(game.run_until(EventKind::Save));

    game.slide_puck({23, 0}, {2, 0});
    ASSERT_TRUE(game.run_until(EventKind::Freeze));
    const auto outlet = game.run_until(EventKind::Pass);
    ASSERT_TRUE(outlet);
    EXPECT_EQ(outlet->other, rival);
    ASSERT_TRUE(game.run_until(EventKind::Reception));
    EXPECT_EQ(game.world.possession.carrier, rival);
}

TEST(Goalie, HeCannotBeShovedAndThePuckCannotBeCarriedThroughHim) {
    Scrimmage game{MatchSettings{}};
    game.place(centre, {18, 0}, {9, 0});
    game.give_puck(centre);
    game.inputs[centre].set_steer({1, 0});
    game.inputs[centre].set(Button::Sprint);
    ASSERT_TRUE(game.run_until(EventKind::Freeze));
    game.run_seconds(0.5);
    EXPECT_NEAR(distance(game.world.goalies.away.position, {26, 0}), game.rules.goalie.arc_radius, 0.01);
    EXPECT_EQ(game.count(EventKind::Goal), 0);
}

}  // namespace
}  // namespace bankshot
