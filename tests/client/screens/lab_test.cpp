#include <gtest/gtest.h>

#include "client/screens/lab/lab_screen.hpp"
#include "tests/client/screens/headless_game.hpp"
#include "tests/client/view/paper_canvas.hpp"

namespace bankshot {
namespace {

class ShotLab : public testing::Test {
protected:
    ShotLab() { game.open<LabScreen>(RuleSet::Aerial); }

    [[nodiscard]] const Trial& trial() const { return game.showing<LabScreen>()->trial(); }

    void click(Vec2 pixel) {
        game.settle({PointerMoved{pixel}, KeyChanged{Key::MouseLeft, true}});
        game.settle({KeyChanged{Key::MouseLeft, false}});
    }

    HeadlessGame game;
};

TEST_F(ShotLab, ItOpensOnTheWorkedBankAndPlaysItWhenFired) {
    EXPECT_NEAR(trial().shot().boards.value_or(BoardContact{}).along, 4.29, 0.01);
    game.tap({Key::R});
    EXPECT_FALSE(trial().decided());
    for (int frame = 0; frame < ticks_per_second; ++frame) game.frame();
    EXPECT_TRUE(trial().decided());
}

TEST_F(ShotLab, ItOpensOnTheRulesOfQuickPlay) {
    for (const RuleSet rule_set : {RuleSet::Classic, RuleSet::Aerial}) {
        game.app.settings().quick_play.rule_set = rule_set;
        game.app.navigator().open(MenuPage::Lab);
        game.settle();
        EXPECT_EQ(trial().request().rule_set, rule_set);
    }
}

TEST_F(ShotLab, AClickOnTheNetAimsThere) {
    click({950, 300});
    EXPECT_LT(trial().request().target_x, -0.3);
    click({1120, 300});
    EXPECT_GT(trial().request().target_x, 0.3);
    EXPECT_NEAR(trial().shot().arrival.x, trial().request().target_x, 0.02);
}

TEST_F(ShotLab, AVolleyHasTheTallyOfTheCommandLine) {
    click({180, 675});
    EXPECT_EQ(trial().volley().value_or(Volley{}).tally, Experiment{trial().request()}.volley(1000));
}

// The screen has no way to refuse a shot, so none that it offers may be impossible.
TEST(ShotLabSetup, TheEndsOfEveryRangeCanBeFired) {
    for (unsigned ends = 0; ends < 1U << 6; ++ends) {
        const auto either = [&](int bit, auto low, auto high) {
            return ((ends >> bit) & 1U) != 0 ? high : low;
        };
        for (const ShotKind kind : {ShotKind::Wrist, ShotKind::BankLeft, ShotKind::BankRight}) {
            LabSetup setup{.rule_set = either(0, RuleSet::Classic, RuleSet::Aerial),
                           .kind = kind,
                           .distance = either(1, distance_range.min, distance_range.max),
                           .power = either(2, 0.0, 100.0),
                           .ice = either(3, Ice::Standard, Ice::Fresh)};
            setup.aim_at({either(4, -9.0, 9.0), either(5, -9.0, 9.0)});
            EXPECT_NO_THROW(Trial{setup.request()}) << "ends " << ends << ", kind " << static_cast<int>(kind);
        }
    }
}

TEST_F(ShotLab, EveryTabFitsEveryWindow) {
    for (const double tab : {270, 440, 610}) {
        game.window_size = {1280, 720};
        game.settle();
        click({tab, 35});
        for (const Vec2 size : {Vec2{1024, 600}, Vec2{1024, 768}, Vec2{3840, 2160}}) {
            game.window_size = size;
            game.settle();
            const PaperCanvas& canvas = game.window.paper;
            EXPECT_GT(canvas.vertices.size(), 2000U);
            // A narrow window scrolls.
            for (const Vertex& vertex : canvas.vertices)
                ASSERT_TRUE(vertex.x >= -1 && vertex.x <= size.x + 1) << tab;
        }
    }
}

}  // namespace
}  // namespace bankshot
