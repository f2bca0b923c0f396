#include "client/screens/tutorial/tutorial.hpp"

#include <algorithm>
#include <cstdio>
#include <string_view>

#include <gtest/gtest.h>

#include "client/controls/aim_assist.hpp"
#include "common/game/timers.hpp"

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
    const Rink& rink = tutorial.rules().rink;
    const bool carrying = world.possession.carrier == pupil;
    const bool holds_shot = tutorial.lesson().goalie != GoalieLevel::None && !shown(Action::Up);
    const bool shoots = shown(Action::Shoot) && !task->ring;
    const bool cuts = shown(Action::Up) && tutorial.lesson().goalie != GoalieLevel::None;

    const Vec2 place = task->ring        ? *task->ring
                       : is_camper(self) ? Vec2{}
                       : cuts            ? Vec2{23.6, 6}
                       : carrying        ? Vec2{20, 0}
                                         : world.puck.position;
    if (shown(Action::Up)) input.set_steer(unit(place - self.position - self.velocity * 0.3));
    input.set(Button::Sprint, shown(Action::Sprint));
    input.set(Button::Bank, shown(Action::Bank));
    input.set(Button::Pass, shown(Action::Pass) && tap);
    input.set(Button::Check, shown(Action::Check) && within(self.position, world.puck.position, 1.4));
    input.set(Button::Shoot, shoots && (holds_shot || (cuts ? world.tick % 4 == 0 : tap)));

    const Vec2 target =
        shown(Action::Shoot) ? rink.goal_centre(1) + Vec2{0, cuts ? 0.65 : 0} : world.skaters[coach].position;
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

Tutorial at_lesson(std::string_view title) {
    Tutorial tutorial;
    while (tutorial.lesson().title != title && !tutorial.finished()) tutorial.skip_lesson();
    return tutorial;
}

// The events up to the lesson's praise, or of a minute.
Events play_lesson(Tutorial& tutorial, Aim aim) {
    Events events;
    for (int tick = 0; tick < to_ticks(60) && tutorial.task() != nullptr; ++tick) {
        for (const Event& event : tutorial.advance(follow_card(tutorial, aim))) events.push_back(event);
    }
    EXPECT_EQ(tutorial.task(), nullptr) << tutorial.lesson().title;
    return events;
}

bool scores_from_where_it_stands(Tutorial tutorial) {
    Input input;
    input.set_aim(tutorial.rules().rink.goal_centre(1) + Vec2{0, 0.65});
    for (int tick = 0; tick < to_ticks(2); ++tick) {
        input.set(Button::Shoot, tick == 0);
        if (std::ranges::count(tutorial.advance(input), EventKind::Goal, &Event::kind) > 0) return true;
    }
    return false;
}

TEST(Tutorial, TheCutThatItTeachesScoresMoreOftenThanAShotFromAfar) {
    for (const Aim aim : {Aim::Pointer, Aim::Assisted}) {
        int cuts = 0;
        int shots = 0;
        for (int wait = 0; wait < 60; ++wait) {
            Tutorial tutorial = at_lesson("Cut across");
            for (int tick = 0; tick < wait * 37; ++tick) tutorial.advance({});
            shots += scores_from_where_it_stands(tutorial) ? 1 : 0;
            cuts +=
                std::ranges::count(play_lesson(tutorial, aim), EventKind::Shot, &Event::kind) == 1 ? 1 : 0;
        }
        std::printf("of 60 first tries, %d cuts and %d shots from afar scored\n", cuts, shots);
        EXPECT_GT(cuts, shots);
    }
}

TEST(Tutorial, ControlFollowsThePuckOnlyInTheLessonsThatTeachIt) {
    for (const Lesson& lesson : lessons()) {
        Tutorial tutorial = at_lesson(lesson.title);
        const bool teaches_it = lesson.title == "Follow the puck" || lesson.title == "Switch";
        EXPECT_EQ(
            std::ranges::count(play_lesson(tutorial, Aim::Pointer), EventKind::Switch, &Event::kind) > 0,
            teaches_it)
            << lesson.title;
    }
}

TEST(Tutorial, ThePuckClockReallyRunsOutAndThenTheLessonStartsAgain) {
    Tutorial tutorial = at_lesson("The puck clock");
    const int attempt = tutorial.attempt();
    bool stalled = false;
    for (int tick = 0; tick < to_ticks(11); ++tick)
        stalled = std::ranges::count(tutorial.advance({}), EventKind::Stall, &Event::kind) > 0 || stalled;
    EXPECT_TRUE(stalled);
    EXPECT_EQ(tutorial.attempt(), attempt + 1);
    EXPECT_EQ(tutorial.world().possession.carrier, pupil);
}

TEST(Tutorial, ACamperLosesTheStickAndWinsItBack) {
    Tutorial tutorial = at_lesson("The camp timer");
    EXPECT_EQ(std::ranges::count(play_lesson(tutorial, Aim::Pointer), EventKind::Camping, &Event::kind), 1);
    EXPECT_TRUE(has_stick(tutorial.world().skaters[pupil]));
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
