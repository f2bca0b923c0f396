#include "common/lab/drill.hpp"

#include <functional>

#include <gtest/gtest.h>

namespace bankshot {
namespace {

// He taps Shoot whenever `controls` says that he is ready.
Drill play_drill(DrillKind kind, const std::function<bool(const Drill&, Input&)>& controls) {
    Drill drill{kind, RuleSet::Classic, 1};
    int goals = 0;
    int ticks = 0;
    for (; !drill.over(); ++ticks) {
        Input input;
        input.set_aim({26, 0});
        const bool ready = controls(drill, input);
        input.set(Button::Shoot, ready && ticks % 4 < 2);
        for (const Event& event : drill.advance(input)) goals += event.kind == EventKind::Goal ? 1 : 0;
    }
    EXPECT_NEAR(ticks, to_ticks(drill_seconds), drill.attempts());
    EXPECT_EQ(goals, drill.score());
    EXPECT_EQ(drill.world().match.score, (PerTeam<std::int32_t>{goals, 0}));
    return drill;
}

TEST(Drills, OnlyAShotThroughTheTargetCounts) {
    const auto aiming = [](double off) {
        return play_drill(DrillKind::Targets, [off](const Drill& drill, Input& input) {
            const Vec2 target = drill.target().value();
            input.set_aim(target - Vec2{0, sign_of(target.y) * off});
            return true;
        });
    };
    EXPECT_GT(aiming(0).score(), 15);
    EXPECT_LT(aiming(0.8).score(), 4);
    EXPECT_GT(aiming(0.8).attempts(), 30);
}

TEST(Drills, OnlyABankCountsAndTheWallStopsSome) {
    const auto shooting = [](bool bank) {
        return play_drill(DrillKind::Banks, [bank](const Drill&, Input& input) {
            input.set(Button::Bank, bank);
            return true;
        });
    };
    EXPECT_EQ(shooting(false).score(), 0);
    const Drill banks = shooting(true);
    EXPECT_GT(banks.score(), 5);
    EXPECT_LT(banks.score(), banks.attempts());
}

TEST(Drills, ABreakawayTakesAMove) {
    const Drill from_afar = play_drill(DrillKind::Breakaways, [](const Drill&, Input&) { return true; });
    const Drill across = play_drill(DrillKind::Breakaways, [](const Drill& drill, Input& input) {
        const Vec2 me = drill.world().skaters[drill_player].position;
        input.set_steer(me.x < 17 ? Vec2{20, 6} - me : Vec2{21, -8} - me);
        input.set_aim({26, -0.7});
        return me.x > 20 && me.y < 1.5;
    });
    EXPECT_EQ(from_afar.score(), 0);
    EXPECT_GT(across.score(), 0);
}

}  // namespace
}  // namespace bankshot
