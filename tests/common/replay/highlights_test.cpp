#include "common/replay/highlights.hpp"

#include <gtest/gtest.h>

namespace bankshot {
namespace {

class HighlightsTest : public testing::Test {
protected:
    void play(Phase phase, double seconds, const std::vector<Event>& first = {}) {
        world.match.phase = phase;
        for (int tick = 0; tick < to_ticks(seconds); tick += 2) {
            world.tick += 2;
            Events events = tick == 0 ? first : Events{};
            for (Event& event : events) event.tick = world.tick;
            highlights.remember(world, events);
        }
    }

    void save(double metres, double speed) {
        play(Phase::Live, 0.5, {{.kind = EventKind::Shot, .position = {metres, 0}}});
        play(Phase::Live, 0.5, {{.kind = EventKind::Save, .speed = speed}});
    }

    void goal(double speed) {
        play(Phase::Live, 0.5);
        play(Phase::Celebration, 0.5, {{.kind = EventKind::Goal, .speed = speed}});
        play(Phase::Faceoff, 0.1);
    }

    [[nodiscard]] std::vector<double> speeds() const {
        std::vector<double> all;
        for (const Highlight& highlight : highlights.kept()) all.push_back(highlight.event.speed);
        return all;
    }

    World world;
    Highlights highlights;
};

TEST_F(HighlightsTest, TheyAreTheGoalsAndTheSaveThatLeftLeastTimeInTheirOrder) {
    play(Phase::WarmUp, 1);
    play(Phase::WarmUp, 1, {{.kind = EventKind::Goal, .speed = 9}});
    save(20, 40);
    goal(1);
    save(4, 25);
    save(10, 35);
    goal(2);
    play(Phase::Final, 1);
    play(Phase::WarmUp, 1);
    EXPECT_EQ(speeds(), (std::vector<double>{1, 25, 2}));
    play(Phase::Faceoff, 0.1);
    EXPECT_TRUE(highlights.kept().empty());
}

TEST_F(HighlightsTest, ARoutKeepsItsLastGoals) {
    save(4, 25);
    for (int number = 1; number <= 17; ++number) goal(number);
    ASSERT_EQ(speeds().size(), max_highlight_goals + 1);
    EXPECT_EQ(speeds()[0], 25);
    EXPECT_EQ(speeds()[1], 3);
}

}  // namespace
}  // namespace bankshot
