#include <gmock/gmock.h>

#include "client/controls/aim_assist.hpp"
#include "client/play/local_players.hpp"
#include "common/game/referee.hpp"

namespace bankshot {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ControlsTest : public testing::Test {
protected:
    // One frame of play.
    void frame(const std::vector<WindowEvent>& events = {}, const std::vector<PadPress>& presses = {}) {
        devices.begin_frame(tick_seconds, pads);
        for (const WindowEvent& event : events) devices.take(event);
        for (const PadPress& press : presses) devices.take(press);
        local_players.listen(devices, pointer);
    }

    void tap(PadId pad, PadButton button) { frame({}, {{pad, button, true}, {pad, button, false}}); }
    Input tick(SeatId seat = 0) { return local_players.steer({seat, seat}, world, rules); }

    std::vector<bool> shoot_over_ticks(int ticks) {
        std::vector<bool> held;
        for (; ticks > 0; --ticks) held.push_back(tick().holds(Button::Shoot));
        return held;
    }

    static WindowEvent down(Key key) { return KeyChanged{key, true}; }
    static WindowEvent up(Key key) { return KeyChanged{key, false}; }

    ControlSettings settings;
    Devices devices{settings};
    LocalPlayers local_players;
    std::vector<PadState> pads;
    Vec2 pointer{7, -3};
    Rules rules = make_rules();
    World world = make_world(rules, 1, 5);
};

TEST_F(ControlsTest, KeysSkateAndTheMouseAims) {
    frame({down(Key::W), down(Key::D), down(Key::LeftShift), down(Key::Space), down(Key::E)});
    const Input input = tick();
    EXPECT_NEAR(input.steer().x, 0.707, 0.02);
    EXPECT_NEAR(input.steer().y, -0.707, 0.02);
    EXPECT_EQ(input.aim(), pointer);
    for (const Button button : {Button::Sprint, Button::Check, Button::Bank, Button::Lift})
        EXPECT_TRUE(input.holds(button));
    EXPECT_FALSE(input.holds(Button::Shoot));
}

TEST_F(ControlsTest, ATapBetweenTwoTicksIsSeenOnce) {
    frame({down(Key::MouseLeft)});
    frame({up(Key::MouseLeft)});
    frame();
    EXPECT_THAT(shoot_over_ticks(3), ElementsAre(true, false, false));
}

TEST_F(ControlsTest, TwoTapsInOneSlowFrameAreBothSeen) {
    frame({down(Key::MouseLeft), up(Key::MouseLeft), down(Key::MouseLeft), up(Key::MouseLeft)});
    EXPECT_THAT(shoot_over_ticks(5), ElementsAre(true, false, true, false, false));
}

TEST_F(ControlsTest, MashingThroughAFreezeDoesNotGoOnForEver) {
    for (int tap = 0; tap < 100; ++tap) frame({down(Key::MouseLeft), up(Key::MouseLeft)});
    EXPECT_EQ(std::ranges::count(shoot_over_ticks(60), true), 3);
}

TEST_F(ControlsTest, AHoldLastsTheSameTicksAtAnyFrameRate) {
    for (const int rate : {30, 60, 144, 240}) {
        std::ptrdiff_t held = 0;
        for (int number = 0; number < rate; ++number) {
            std::vector<WindowEvent> events;
            if (number == 0) events.push_back(down(Key::MouseLeft));
            if (number == rate / 2) events.push_back(up(Key::MouseLeft));
            frame(events);
            const int ticks = (number + 1) * ticks_per_second / rate - number * ticks_per_second / rate;
            held += std::ranges::count(shoot_over_ticks(ticks), true);
        }
        EXPECT_EQ(held, ticks_per_second / 2) << rate;
    }
}

TEST_F(ControlsTest, LosingTheFocusLetsGoOfEverything) {
    pads = {{.plugged_in = true}};
    frame({down(Key::D), down(Key::LeftShift)});
    tap(0, PadButton::A);
    pads[0].left_stick = {1, 0};
    frame({}, {{0, PadButton::LeftTrigger, true}});
    for (const SeatId seat : {SeatId{0}, SeatId{1}}) EXPECT_TRUE(tick(seat).holds(Button::Sprint));

    frame({FocusChanged{false}}, {{0, PadButton::X, true}});
    for (const SeatId seat : {SeatId{0}, SeatId{1}}) {
        const Input input = tick(seat);
        EXPECT_EQ(input.steer(), Vec2{});
        EXPECT_EQ(input.keys(), 0);
    }
}

TEST_F(ControlsTest, KeysThatWentDownInAMenuSkateButDoNotShoot) {
    // The first time, no device has played yet.
    for (const auto& [key, steer] : {std::pair{Key::S, Vec2{0, 1}}, std::pair{Key::A, Vec2{-1, 0}}}) {
        devices.begin_frame(tick_seconds, pads);
        for (const Key held : {key, Key::LeftShift, Key::MouseLeft}) devices.take(down(held));
        local_players.let_go(devices);

        frame();
        frame({down(Key::E), up(Key::E)});
        for (int ticks = 0; ticks < 3; ++ticks) {
            const Input input = tick();
            EXPECT_EQ(input.steer(), steer);
            EXPECT_TRUE(input.holds(Button::Sprint));
            EXPECT_FALSE(input.holds(Button::Shoot));
        }
        frame({up(key), up(Key::LeftShift), up(Key::MouseLeft)});
        EXPECT_EQ(tick().steer(), Vec2{});
    }
}

TEST_F(ControlsTest, ADriftingStickDoesNothingAndAWornOneReachesFullSpeed) {
    pads = {{.plugged_in = true, .left_stick = {0.12, -0.12}}};
    tap(0, PadButton::B);
    EXPECT_EQ(tick().steer(), Vec2{});
    pads[0].left_stick = {0.56, 0};
    frame();
    EXPECT_NEAR(tick().steer().x, 0.5, 0.02);
    pads[0].left_stick = {0, 0.93};
    frame();
    EXPECT_EQ(tick().steer(), (Vec2{0, 1}));
}

TEST_F(ControlsTest, FourShareTheMachineAndAFifthIsLeftOut) {
    pads.assign(4, {.plugged_in = true});
    frame({down(Key::W)});
    for (PadId pad = 0; pad < pads.size(); ++pad) tap(pad, PadButton::A);
    ASSERT_EQ(local_players.seats().size(), 4U);

    frame({}, {{1, PadButton::Down, true}});
    EXPECT_EQ(tick(0).steer(), (Vec2{0, -1}));
    EXPECT_EQ(tick(1).steer(), Vec2{});
    EXPECT_EQ(tick(2).steer(), (Vec2{0, 1}));
}

TEST_F(ControlsTest, TwoShareAKeyboardOnlyWhenTheyAsk) {
    frame({down(Key::W), down(Key::J)});
    EXPECT_EQ(local_players.seats().size(), 1U);
    EXPECT_TRUE(local_players.admit(devices, KeyboardSharing::On));
    frame({down(Key::Down)});
    EXPECT_EQ(tick(0).steer(), (Vec2{0, -1}));
    EXPECT_EQ(tick(1).steer(), (Vec2{0, 1}));
}

TEST_F(ControlsTest, TheKeyboardCanJoinAPad) {
    pads = {{.plugged_in = true}};
    tap(0, PadButton::A);
    frame({down(Key::Space)});
    ASSERT_EQ(local_players.seats().size(), 2U);
    EXPECT_EQ(local_players.seats()[1].controller->device(), Device{Scheme::Mouse});
}

TEST_F(ControlsTest, OnlyThePadWhoseSkaterIsHitRumbles) {
    pads.assign(2, {.plugged_in = true});
    tap(0, PadButton::A);
    tap(1, PadButton::A);
    const Events events{{.kind = EventKind::Hit, .actor = 7, .other = 1}};
    for (const SeatId seat : {SeatId{0}, SeatId{1}}) local_players.rumble({seat, seat}, events, devices);
    EXPECT_THAT(devices.take_rumbles(), ElementsAre(testing::Field(&Rumble::pad, 1U)));

    settings.rumble = false;
    local_players.rumble({1, 1}, events, devices);
    EXPECT_THAT(devices.take_rumbles(), IsEmpty());
}

TEST(Bindings, AKeyThatIsTakenLeavesOnlyTheActionsItWouldClashWith) {
    Bindings bindings;
    EXPECT_THAT(bindings.rebind(Scheme::Mouse, Action::Shoot, 1, Key::W), ElementsAre(Action::Up));
    EXPECT_EQ(bindings.of(Scheme::Mouse, Action::Shoot), (Binding{Key::MouseLeft, Key::W}));
    EXPECT_TRUE(bindings.binds(Scheme::Mouse, Action::MenuUp, Key::W));
    EXPECT_THAT(bindings.rebind(Scheme::Keys, Action::Pass, 0, Key::W), ElementsAre(Action::Shoot));
    EXPECT_THAT(bindings.rebind(Scheme::Pad, Action::Lift, 0, PadButton::B), IsEmpty());
    EXPECT_THAT(bindings.rebind(Scheme::Pad, Action::Lift, 0, PadButton::B), IsEmpty());
    EXPECT_THAT(bindings.of(Scheme::Pad, Action::Lift), IsEmpty());
}

TEST(Bindings, ABrowsersDefaultsNeedNoShiftAndDoNotClash) {
    Bindings bindings;
    bindings.reset(Scheme::Mouse, DefaultKeys::Browser);
    for (const Scheme scheme : {Scheme::Mouse, Scheme::Keys}) {
        for (const Action action : all_actions()) {
            ASSERT_FALSE(bindings.of(scheme, action).empty());
            for (const KeyOrButton control : bindings.of(scheme, action)) {
                EXPECT_TRUE(control != KeyOrButton{Key::LeftShift} &&
                            control != KeyOrButton{Key::RightShift});
                Bindings again = bindings;
                again.set(scheme, action, {});
                EXPECT_THAT(again.rebind(scheme, action, 0, control), IsEmpty()) << label_of(control);
            }
        }
    }
}

TEST_F(ControlsTest, WithNoMouseAShotGoesToTheSideThatTheGoalieLeaves) {
    world.skaters[0].position = {18, 0};
    for (const double side : {-1.0, 1.0}) {
        world.goalies.away.position = {25, side * 0.4};
        const Vec2 aim = assisted_aim(world, rules, 0, {.steer = {0, 1}, .shooting = true});
        EXPECT_EQ(aim.x, rules.rink.goal_line());
        EXPECT_LT(aim.y * side, -0.5);
        EXPECT_LT(std::abs(aim.y), goal_half_mouth);
    }
}

TEST_F(ControlsTest, TheAimingStickPicksACornerOrAimsElsewhere) {
    world.skaters[0].position = {18, 0};
    world.goalies.away.position = {25, 0.4};
    EXPECT_GT(assisted_aim(world, rules, 0, {.aim_stick = {1, 0.4}, .shooting = true}).y, 0.5);
    EXPECT_EQ(assisted_aim(world, rules, 0, {.aim_stick = {0, -1}, .shooting = true}).x, 18);
}

}  // namespace
}  // namespace bankshot
