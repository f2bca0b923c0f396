#include <gtest/gtest.h>

#include "common/game/referee.hpp"
#include "common/game/shooting.hpp"
#include "common/game/world_fields.hpp"
#include "common/physics/dice.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

Scrimmage about_to_pass() {
    Scrimmage game;
    game.place(0, {-10, 0}, {5, 0});
    game.place(1, {-6, 9}, {8, 0});
    game.place(2, {-6, -9});
    game.give_puck(0);
    game.inputs[1].set_steer({1, 0});
    game.inputs[0].set_aim({-6, 9});
    game.inputs[0].set(Button::Pass);
    game.run_ticks(1);
    return game;
}

TEST(Swing, APassIsCommittedAtThePressAndNothingThatHeDoesNextChangesIt) {
    Scrimmage game = about_to_pass();
    EXPECT_EQ(game.world.possession.swing.ticks, swing_ticks);
    EXPECT_EQ(unpack(pack(game.world)), game.world);
    game.inputs[0] = {};
    game.inputs[0].set_aim({-6, -9});
    game.inputs[0].set(Button::Shoot);
    game.inputs[0].set(Button::Bank);
    game.run_ticks(swing_ticks - 1);
    EXPECT_EQ(game.world.possession.carrier, 0);
    game.run_ticks(1);
    const Event pass = game.last(EventKind::Pass);
    EXPECT_EQ(pass.other, 1);
    EXPECT_FALSE(pass.bank);
    EXPECT_EQ(game.world.possession.swing, Swing{});

    const Skater& wing = game.world.skaters[1];
    const Vec2 way = unit(game.world.puck.velocity);
    const double seconds = (wing.position.y - pass.position.y) / (way.y * pass.speed);
    EXPECT_LT(distance(pass.position + way * (pass.speed * seconds), wing.position + wing.velocity * seconds),
              0.02)
        << "the lead is taken as the puck leaves";
}

TEST(Swing, APokeComesTooLateForIt) {
    Scrimmage game = about_to_pass();
    game.place(5, game.world.puck.position + Vec2{0.5, -1.1});
    game.inputs[5].set(Button::Check);
    game.run_ticks(swing_ticks);
    EXPECT_EQ(game.count(EventKind::Poke), 0);
    EXPECT_EQ(game.count(EventKind::Pass), 1);
}

TEST(Aim, LeavingItOutWhileItDoesNotMatterChangesNoPlay) {
    const Rules rules = make_rules({.rule_set = RuleSet::Aerial});
    World with_aim = make_world(rules, 4, max_team_size);
    begin_match(with_aim, rules);
    World without = with_aim;
    int left_out = 0;
    int releases = 0;
    constexpr int ticks = to_ticks(120);
    for (int tick = 0; tick < ticks; ++tick) {
        Inputs inputs;
        Inputs quiet;
        for (Slot slot = 0; slot < slot_count; ++slot) {
            Dice slow{1, with_aim.tick / 9, slot};
            Dice hand{2, with_aim.tick, slot};
            Input& input = inputs[slot];
            input.set_steer(with_aim.puck.position - with_aim.skaters[slot].position);
            input.set_aim({hand.between(-30, 30), hand.between(-5, 5)});
            for (const Button button :
                 {Button::Shoot, Button::Pass, Button::Check, Button::Bank, Button::Lift})
                input.set(button, slow.chance(0.2));
            quiet[slot] = without_idle_aim(without, slot, input);
            left_out += quiet[slot] != input ? 1 : 0;
        }
        const Events events = step(with_aim, inputs, rules);
        ASSERT_EQ(step(without, quiet, rules), events) << tick;
        ASSERT_EQ(without.puck, with_aim.puck) << tick;
        for (const Event& event : events)
            releases += event.kind == EventKind::Shot || event.kind == EventKind::Pass ? 1 : 0;
    }
    EXPECT_GT(releases, 20);
    EXPECT_GT(left_out, ticks * slot_count * 7 / 10);
}

}  // namespace
}  // namespace bankshot
