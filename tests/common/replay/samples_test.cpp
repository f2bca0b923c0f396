#include "common/replay/samples.hpp"

#include <gtest/gtest.h>

#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

TEST(ReplaySamples, TheyKeepWhoSteersWhichBodyTheHandicapsAndTheGoaliesLean) {
    Scrimmage game;
    game.place(0, {0, 0});
    game.place(2, {10, 5});
    game.inputs[0].set(Button::Follow);
    game.inputs[2].set(Button::Bot);
    game.slide_puck({10.7, 5}, {});
    game.run_ticks(1);
    game.world.controls[0].handicap = 12;
    game.world.goalies.away.lean = -0.625;

    const World shown = world_of(sample_of(game.world, 0));
    EXPECT_EQ(shown.body_of(0), 2);
    EXPECT_EQ(shown.body_of(2), 0);
    EXPECT_EQ(shown.controls[0].switch_ticks, game.world.controls[0].switch_ticks);
    EXPECT_EQ(shown.controls[0].handicap, 12);
    EXPECT_EQ(shown.goalies.away.lean, -0.625);
}

}  // namespace
}  // namespace bankshot
