#include "client/screens/tutorial/tutorial.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "client/controls/aim_assist.hpp"

namespace bankshot {
namespace {

enum class Aim : std::uint8_t { Pointer, Assisted };

// Does what the lesson's card says, with the controls that it shows and no others.
Input follow_card(const Tutorial& tutorial, Aim aim) {
    const World& world = tutorial.world();
    const Task* task = tutorial.task();
    Input input;
    if (task == nullptr) return input;
    const auto shown = [&](Action action) { return std::ranges::count(task->controls, action) > 0; };
    const Skater& self = world.skaters[pupil];
    const bool tap = tutorial.lesson().faceoff ? world.match.phase_ticks == 1 : world.tick % 30 == 0;
    const bool holds_shot = tutorial.lesson().goalie != GoalieLevel::None;

    if (shown(Action::Up))
        input.set_steer(unit(task->ring.value_or(world.puck.position) - self.position - self.velocity * 0.3));
    input.set(Button::Sprint, shown(Action::Sprint));
    input.set(Button::Bank, shown(Action::Bank));
    input.set(Button::Pass, shown(Action::Pass) && tap);
    input.set(Button::Check, shown(Action::Check) && within(self.position, world.puck.position, 1.4));
    input.set(Button::Shoot, shown(Action::Shoot) && (holds_shot || tap));

    const Vec2 target =
        shown(Action::Shoot) ? tutorial.rules().rink.goal_centre(1) : world.skaters[coach].position;
    const Heading heading{.steer = input.steer(), .shooting = shown(Action::Shoot)};
    input.set_aim(aim == Aim::Pointer ? target : assisted_aim(world, tutorial.rules(), pupil, heading));
    return input;
}

TEST(Tutorial, DoingAsItSaysFinishesItWithinTwoMinutesWithOrWithoutAMouse) {
    for (const Aim aim : {Aim::Pointer, Aim::Assisted}) {
        Tutorial tutorial;
        for (int tick = 0; tick < to_ticks(120) && !tutorial.finished(); ++tick)
            tutorial.advance(follow_card(tutorial, aim));
        EXPECT_TRUE(tutorial.finished()) << "stuck in " << tutorial.lesson().title;
    }
}

TEST(Tutorial, NoLessonPassesByItselfAndEachCanBeSkipped) {
    Tutorial tutorial;
    for (std::size_t lesson = 0; lesson < lessons().size(); ++lesson) {
        for (int tick = 0; tick < to_ticks(20); ++tick) tutorial.advance({});
        EXPECT_EQ(tutorial.task(), lessons()[lesson].tasks.data()) << lessons()[lesson].title;
        EXPECT_FALSE(tutorial.finished());
        tutorial.skip_lesson();
    }
    EXPECT_TRUE(tutorial.finished());
}

TEST(Tutorial, APuckShotWideComesBack) {
    Tutorial tutorial;
    tutorial.skip_lesson();
    Input input;
    input.set_aim({-20, 0});
    input.set(Button::Shoot);
    tutorial.advance(input);
    input.set(Button::Shoot, false);
    tutorial.advance(input);
    for (int tick = 0; tick < swing_ticks; ++tick) tutorial.advance(input);
    ASSERT_FALSE(tutorial.world().possession.carrier);
    for (int tick = 0; tick < to_ticks(3); ++tick) tutorial.advance(input);
    EXPECT_EQ(tutorial.world().possession.carrier, pupil);
    EXPECT_EQ(tutorial.lesson_number(), 1U);
}

}  // namespace
}  // namespace bankshot
