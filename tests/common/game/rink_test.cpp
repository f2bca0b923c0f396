#include <cmath>
#include <string>

#include <gtest/gtest.h>

#include "common/game/referee.hpp"
#include "common/game/timers.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

TEST(ChoiceOfRink, AutoIsSmallForOneOrTwoASideAndAChoiceStandsForAnyNumber) {
    EXPECT_EQ(make_rules().rink, Rink{});
    for (int size = 1; size <= max_team_size; ++size) {
        EXPECT_EQ(make_rules(fit_rink({}, size)).rink, size <= 2 ? small_rink : Rink{}) << size;
        EXPECT_EQ(make_rules(fit_rink({.rink = RinkSize::Full}, size)).rink, Rink{}) << size;
        EXPECT_EQ(make_rules(fit_rink({.rink = RinkSize::Small}, size)).rink, small_rink) << size;
    }
    EXPECT_EQ(make_rules(fit_rink(fit_rink({}, 1), 3)).rink, Rink{});
}

class EachRink : public testing::TestWithParam<RinkSize> {
protected:
    static Scrimmage empty_ice(RuleSet rule_set = RuleSet::Classic) {
        MatchSettings settings = Scrimmage::no_goalies(rule_set);
        settings.rink = GetParam();
        return Scrimmage{settings};
    }
};

TEST_P(EachRink, TheLineUpIsOnsideAndApartAndOnlyTheCentresAreInTheCircle) {
    const Rules rules = make_rules({.rink = GetParam()});
    const World world = make_world(rules, 1, max_team_size);
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Vec2 place = world.skaters[slot].position;
        EXPECT_LT(place.x * world.attacking_end(team_of(slot)), 0);
        EXPECT_LT(std::abs(place.x), rules.rink.goal_line() / 2);
        EXPECT_GT(gap_to_boards(rules.rink, place), 3);
        EXPECT_EQ(length(place) < rules.rink.circle_radius(), slot % max_team_size == 0);
        for (Slot other = 0; other < slot; ++other)
            EXPECT_GT(distance(place, world.skaters[other].position), 3);
    }
}

TEST_P(EachRink, ABankShotComesOffTheseBoardsAndFindsThisNet) {
    for (const RuleSet rule_set : {RuleSet::Classic, RuleSet::Aerial}) {
        for (const double side : {-1.0, 1.0}) {
            Scrimmage game = empty_ice(rule_set);
            const Rink& rink = game.rules.rink;
            game.place(0, {0, side * (rink.half_width - 3)});
            game.give_puck(0);
            game.inputs[0].set_aim(rink.goal_centre(1));
            game.inputs[0].set(Button::Bank);
            game.press(0, Button::Shoot);
            ASSERT_TRUE(game.run_until(EventKind::Goal)) << name_of(rule_set) << side;
            EXPECT_NEAR(game.last(EventKind::Boards).position.y, side * rink.half_width, 0.05);
            EXPECT_EQ(game.last(EventKind::Goal).position.x, rink.goal_line());
        }
    }
}

TEST_P(EachRink, TheCampTimerFiresBeyondThisBlueLineAndClearsBehindIt) {
    Scrimmage game = empty_ice();
    const double blue_line = game.rules.rink.blue_line();
    game.place(0, {blue_line + 0.1, 0});
    game.place(1, {blue_line - 0.1, 4});
    game.place(5, {-3, 5});
    game.slide_puck({-8, 0}, {});
    game.run_ticks(camp_limit_ticks);
    EXPECT_TRUE(is_camper(game.world.skaters[0]));
    EXPECT_EQ(game.world.skaters[1].camp_ticks, 0);

    game.world.skaters[0].position.x = blue_line - 0.1;
    game.run_ticks(1);
    EXPECT_FALSE(is_camper(game.world.skaters[0]));
}

TEST_P(EachRink, ACamperAtTheNetGetsTheStickBackWithoutLeavingTheZone) {
    Scrimmage game = empty_ice();
    const Rink& rink = game.rules.rink;
    Skater& camper = game.place(0, rink.goal_centre(1) - Vec2{3, 0});
    game.place(5, {-3, 5});
    game.slide_puck({2, 0}, {});
    ASSERT_TRUE(game.run_until(EventKind::Camping));

    camper.position.x = rink.goal_line() - camp_clear_radius(rink) + 0.1;
    game.run_ticks(1);
    EXPECT_TRUE(is_camper(camper));
    camper.position.x -= 0.2;
    game.run_ticks(1);
    EXPECT_FALSE(is_camper(camper));
    EXPECT_GT(camper.position.x, rink.blue_line() + 3);
}

INSTANTIATE_TEST_SUITE_P(Rinks, EachRink, testing::Values(RinkSize::Full, RinkSize::Small),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

}  // namespace
}  // namespace bankshot
