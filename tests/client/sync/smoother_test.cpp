#include "client/sync/smoother.hpp"

#include <gtest/gtest.h>

#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

TEST(Smoother, ASwitchThatACorrectionMakesOrTakesBackMovesNoBody) {
    Scrimmage game;
    game.place(0, {0, 0});
    game.place(1, {0, 3});
    game.place(5, {8, 0});
    game.give_puck(5);
    game.inputs[0].set(Button::Follow);
    game.inputs[1].set(Button::Bot);
    Scrimmage switched = game;
    switched.inputs[0].set(Button::Pass);
    game.run_ticks(1);
    switched.run_ticks(1);
    ASSERT_EQ(switched.world.skaters[0].position, (Vec2{0, 3}));

    for (const bool taken_back : {false, true}) {
        const World& after = taken_back ? game.world : switched.world;
        Smoother smoother;
        smoother.absorb(taken_back ? switched.world : game.world, after, SlotSet{}.set());
        World picture = after;
        smoother.apply(picture, after);
        EXPECT_EQ(picture, after);
    }

    // A gap that is still fading stays with the body that it was made for.
    World mistaken = game.world;
    mistaken.skaters[0].position.x = 1;
    Smoother smoother;
    smoother.absorb(mistaken, game.world, SlotSet{}.set());
    World picture = switched.world;
    smoother.apply(picture, switched.world);
    EXPECT_EQ(picture.skaters[0].position, (Vec2{0, 3}));
    EXPECT_EQ(picture.skaters[1].position, (Vec2{1, 0}));
}

}  // namespace
}  // namespace bankshot
