#include <gtest/gtest.h>

#include "client/ui/message_page.hpp"
#include "tests/client/screens/headless_game.hpp"

namespace bankshot {
namespace {

// The button that asks fills the screen, so it also lies just where the answer will.
class Asking : public testing::Test {
protected:
    void find_the_answer() {
        game.app.screens().open([this](Frame& frame) {
            if (frame.ui.button(frame.ui.screen(), "Forfeit"))
                ask_to_confirm(frame, "Forfeit?", "It is lost.", "Yes", [this](Frame& /*frame*/) { ++done; });
        });
        game.settle();
        game.tap({Key::Enter});
        answer = game.pixel_of("Yes");
        game.tap({Key::Escape});
    }

    void wait(double seconds) {
        for (int tick = 0; tick < to_ticks(seconds); tick += 3) game.frame({}, 3 * tick_seconds);
    }

    void expect_only_a_click_after_a_pause_to_answer() {
        find_the_answer();
        for (int click = 0; click < 4; ++click) {
            game.click_at(answer + Vec2{2.0 * click, 0});
            wait(0.35);
        }
        EXPECT_EQ(done, 0);
        ASSERT_TRUE(game.shows("It is lost."));
        wait(0.3);
        game.click_at(answer);
        game.click_at(answer);
        EXPECT_EQ(done, 1);
        EXPECT_FALSE(game.shows("It is lost.")) << "a double click on the answer must not ask again";
    }

    HeadlessGame game;
    Vec2 answer;
    int done = 0;
};

TEST_F(Asking, ADoubleClickNeverLandsOnTheAnswer) {
    expect_only_a_click_after_a_pause_to_answer();
}

TEST_F(Asking, NorDoesADoubleTap) {
    game.become_phone();
    expect_only_a_click_after_a_pause_to_answer();
}

TEST_F(Asking, NorTwoClicksThatASlowFrameParts) {
    find_the_answer();
    const std::vector<WindowEvent> click{KeyChanged{Key::MouseLeft, true}, KeyChanged{Key::MouseLeft, false}};
    game.frame({PointerMoved{answer}, click[0], click[1], click[0], click[1]});
    for (int frames = 0; frames < 6; ++frames) game.frame({}, 1);
    EXPECT_EQ(done, 0);
    EXPECT_TRUE(game.shows("It is lost."));
}

TEST_F(Asking, AHeldKeyAnswersNothingAndOnePressedTwiceCancels) {
    find_the_answer();
    game.settle({KeyChanged{Key::Enter, true}});
    game.settle({PointerMoved{answer}});
    for (int repeats = 0; repeats < 20; ++repeats)
        game.settle({KeyChanged{.key = Key::Enter, .down = true, .repeat = true}});
    EXPECT_TRUE(game.shows("It is lost."));
    game.settle({KeyChanged{Key::Enter, false}});
    game.tap({Key::Escape, Key::Enter, Key::Enter});
    EXPECT_FALSE(game.shows("It is lost."));
    EXPECT_EQ(done, 0);
    game.tap({Key::Enter, Key::Right, Key::Enter});
    EXPECT_EQ(done, 1);
}

}  // namespace
}  // namespace bankshot
