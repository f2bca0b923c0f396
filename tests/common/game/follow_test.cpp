#include "common/game/follow.hpp"

#include <gtest/gtest.h>

#include "common/game/blend.hpp"
#include "common/game/referee.hpp"
#include "common/game/scoresheet.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

constexpr Slot ann = 0;
constexpr Slot bob = 1;
constexpr Slot her_bot = 2;
constexpr Slot other_bot = 3;
constexpr Slot their_skater = 5;

// Ann follows the puck, and a bot skates up the wing.
struct Following : Scrimmage {
    Following() {
        add(ann, {0, 0}, Button::Follow);
        add(her_bot, {8, 8}, Button::Bot).velocity = {6, 0};
        inputs[her_bot].set_steer({0.75, 0});
        place(their_skater, {-20, -10});
    }

    Skater& add(Slot slot, Vec2 position, Button who) {
        inputs[slot].set(who);
        return place(slot, position);
    }
    void pass_to(Slot slot) {
        give_puck(ann);
        inputs[ann].set_aim(world.skaters[slot].position);
        press(ann, Button::Pass);
    }
    void bot_wins_puck() {
        slide_puck(world.skaters[her_bot].position + Vec2{0.7, 0}, {});
        run_ticks(1);
    }
};

TEST(Follow, APasserBecomesTheReceiverAsThePuckLeaves) {
    Following game;
    game.pass_to(her_bot);
    EXPECT_EQ(game.last(EventKind::Switch).tick, game.last(EventKind::Pass).tick);
    EXPECT_EQ(game.world.body_of(ann), her_bot);
    EXPECT_EQ(game.world.body_of(her_bot), ann);
    EXPECT_NEAR(game.world.skaters[ann].position.y, 8, 0.01);
    EXPECT_EQ(held_inputs(game.world), game.inputs) << "inputs stay with their slots";
    EXPECT_EQ(game.run_until(EventKind::Reception).value().actor, ann);
}

TEST(Follow, NoHeldKeyMakesTheReceiverMissThePass) {
    for (int eighth = 0; eighth < 8; ++eighth) {
        Following game;
        game.world.skaters[her_bot].position = {12, 9};
        game.inputs[ann].set_steer(direction(eighth * pi / 4));
        game.pass_to(her_bot);
        EXPECT_EQ(game.run_until(EventKind::Reception, 1.5).value_or(Event{}).actor, ann) << eighth;
        game.run_ticks(1);
        EXPECT_FALSE(game.world.controls[ann].coasting) << "and then the key counts";
    }
}

TEST(Follow, ANewKeySteersTheNewSkaterAtOnce) {
    Following game;
    game.inputs[ann].set_steer({1, 1});
    game.pass_to(her_bot);
    game.inputs[ann].set_steer({0, 1});
    game.run_ticks(2);
    EXPECT_EQ(game.world.skaters[ann].velocity.y, 0) << "one of two keys was let go";
    game.inputs[ann].set_steer({0, -1});
    game.run_ticks(1);
    EXPECT_LT(game.world.skaters[ann].velocity.y, 0);
}

TEST(Follow, HoldingShootAfterAPassIsAOneTimerAndTheGoalIsThePersons) {
    Following game;
    Scorekeeper keeper;
    game.world.skaters[ann].position = {14, -6};
    game.world.skaters[her_bot].position = {18, 2};
    game.give_puck(ann);
    game.inputs[ann].set_aim({18, 2});
    game.inputs[ann].set(Button::Pass);
    for (int tick = 0; tick < to_ticks(3); ++tick) {
        keeper.watch(game.world, step(game.world, game.inputs, game.rules), {"Ann"});
        game.inputs[ann].set_aim({26, 0});
        game.inputs[ann].set(Button::Shoot);
    }
    const Scoresheet& sheet = keeper.sheet();
    ASSERT_EQ(sheet.goals.size(), 1U);
    const SkaterLine& line = sheet.skaters.at(sheet.goals[0].scorer.value());
    EXPECT_EQ(line.name, "Ann");
    EXPECT_EQ(line.passes, 1);
    EXPECT_FALSE(sheet.goals[0].assists[0]) << "nobody assists their own goal";
}

TEST(Follow, TheNearestPersonTakesOverABotWhoWinsThePuck) {
    for (const double bobs_x : {-10.0, 5.0}) {
        Following game;
        game.add(bob, {bobs_x, 5}, Button::Follow);
        game.bot_wins_puck();
        const Slot nearest = bobs_x > 0 ? bob : ann;
        EXPECT_EQ(game.world.possession.carrier, nearest);
        EXPECT_EQ(game.world.body_of(nearest), her_bot);
        EXPECT_EQ(game.world.possession.touches[0], nearest);
        EXPECT_FALSE(game.world.possession.touches[1]) << "the bot gets no assist";
    }
}

TEST(Follow, ButtonsMeantForTheOldSkaterDoNotGiveThePuckAway) {
    Following game;
    game.inputs[ann].set(Button::Shoot);
    game.run_ticks(5);
    game.bot_wins_puck();
    game.inputs[ann].set(Button::Shoot, false);
    game.press(ann, Button::Pass);
    game.run_seconds(0.5);
    EXPECT_EQ(game.world.possession.carrier, ann);
}

TEST(Follow, APassToAPersonSwitchesNobody) {
    Following game;
    game.add(bob, {5, -8}, Button::Follow);
    game.pass_to(bob);
    EXPECT_EQ(game.run_until(EventKind::Reception).value().actor, bob);
    EXPECT_EQ(game.count(EventKind::Switch), 0);
}

TEST(Follow, InDefencePassSwitchesToTheBotBestPlaced) {
    Following game;
    game.world.skaters[their_skater].position = {-10, 0};
    game.add(her_bot, {-6, 0}, Button::Bot);
    game.add(other_bot, {-16, 0}, Button::Bot);
    game.give_puck(their_skater);
    game.run_ticks(1);
    EXPECT_EQ(switch_target(game.world, game.rules, ann), other_bot)
        << "further off, but on the side of our net";
    game.press(ann, Button::Pass, 30);
    EXPECT_EQ(game.count(EventKind::Switch), 1);
    EXPECT_EQ(game.world.body_of(ann), other_bot);
}

TEST(Follow, WhileATeammateHasThePuckPassStillCalls) {
    Following game;
    game.add(bob, {5, -8}, Button::Follow);
    game.give_puck(bob);
    game.press(ann, Button::Pass);
    EXPECT_EQ(game.count(EventKind::Switch), 0);
    EXPECT_GT(game.world.skaters[ann].call_ticks, 0);
}

TEST(Follow, ARoomOrAPlayerCanKeepToOneSkater) {
    for (const bool by_room : {true, false}) {
        Following game;
        game.rules.match.follow = !by_room;
        game.inputs[ann].set(Button::Follow, by_room);
        game.pass_to(her_bot);
        EXPECT_EQ(game.run_until(EventKind::Reception).value().actor, her_bot);
        game.give_puck(their_skater);
        game.press(ann, Button::Pass);
        EXPECT_EQ(game.count(EventKind::Switch), 0);
    }
}

TEST(Follow, APassToOneselfInTheirHalfRestartsThePuckClock) {
    Following game;
    game.world.possession.stall_ticks = to_ticks(10);
    game.pass_to(her_bot);
    ASSERT_TRUE(game.run_until(EventKind::Reception));
    EXPECT_LE(game.world.possession.stall_ticks, 1);
}

TEST(Follow, APersonTakesTheBotsTurnsInAShootout) {
    Following game;
    game.rules.match.mode = GameMode::Shootout;
    game.run_ticks(1);
    begin_match(game.world, game.rules);
    for (int attempt = 0; attempt < 6; ++attempt)
        EXPECT_EQ(game.run_until(EventKind::NoGoal, 15).value().actor, attempt % 2 == 0 ? ann : their_skater);
}

TEST(Follow, APictureBetweenTwoTicksHasNobodyCrossTheIce) {
    Following game;
    game.run_ticks(1);
    const World before = game.world;
    game.bot_wins_puck();
    const World picture = blend(before, game.world, 0.5);
    EXPECT_LT(distance(picture.skaters[ann].position, before.skaters[her_bot].position), 0.1);
    EXPECT_LT(distance(picture.skaters[her_bot].position, before.skaters[ann].position), 0.1);
    EXPECT_EQ(in_slots_of(before, game.world).possession.carrier, her_bot);
}

}  // namespace
}  // namespace bankshot
