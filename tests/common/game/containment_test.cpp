#include <string>
#include <tuple>

#include <gtest/gtest.h>

#include "common/physics/dice.hpp"
#include "common/physics/goal_frame.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

constexpr double rounding = 0.001;

class Containment : public testing::TestWithParam<std::tuple<RuleSet, RinkSize>> {
protected:
    static Scrimmage empty_rink() {
        MatchSettings settings = Scrimmage::no_goalies(std::get<RuleSet>(GetParam()));
        settings.rink = std::get<RinkSize>(GetParam());
        return Scrimmage{settings};
    }

    const Rink rink = empty_rink().rules.rink;
    const double line = rink.goal_line();
    const Vec2 corner{rink.half_length - rink.corner_radius,
                      rink.half_width - rink.corner_radius};  // its centre

    // Ten skaters sprint at the puck, mashing every button but those that would shoot it clear.
    static void scrum(Scrimmage& game, Vec2 pin, Vec2 from_side) {
        Dice dice{7, 0, 0};
        for (Slot slot = 0; slot < slot_count; ++slot) {
            const Vec2 place = pin + rotated(from_side, (slot - 4.5) * 0.15) * (1.2 + slot % 3 * 0.6);
            game.place(slot, inside_boards(game.rules.rink, place, skater_radius));
        }
        game.slide_puck(pin, {});
        for (int tick = 0; tick < 240; ++tick) {
            for (Slot slot = 0; slot < slot_count; ++slot) {
                game.inputs[slot].set_steer(unit(pin - from_side - game.world.skaters[slot].position));
                game.inputs[slot].set(Button::Sprint);
                game.inputs[slot].set(Button::Check, dice.chance(0.3));
            }
            const Vec2 before = game.world.puck.position;
            game.run_ticks(1);
            if (game.count(EventKind::Goal) > 0) {
                // The crowd may work it round to the front.
                ASSERT_LE(std::abs(before.x), game.rules.rink.goal_line()) << "scored through the mesh";
                return;
            }
            ASSERT_GT(gap_to_boards(game.rules.rink, game.world.puck.position), puck_radius - rounding);
            ASSERT_FALSE(in_net(game.rules.rink, game.world.puck));
            for (const Skater& skater : game.world.skaters) {
                ASSERT_GT(gap_to_boards(game.rules.rink, skater.position), skater_radius - 2 * rounding);
                ASSERT_FALSE(on_net_floor(game.rules.rink, skater.position));
            }
        }
    }
};

TEST_P(Containment, NoCrowdSqueezesThePuckThroughBoardsCornersOrNets) {
    const Vec2 diagonal = unit({1, 1});
    const std::array<std::pair<Vec2, Vec2>, 6> pins{
        {{{0, rink.half_width - 0.04}, {0, -1}},
         {{rink.half_length - 0.04, 3}, {-1, 0}},
         {corner + diagonal * (rink.corner_radius - 0.04), -diagonal},
         {{line + 0.5, 1.02}, {0, 1}},
         {{line + 1.17, 0.2}, {1, 0}},
         {{-line - 0.08, -1.02}, {0, -1}}}};
    for (const auto& [pin, side] : pins) {
        SCOPED_TRACE(testing::Message() << "pinned at " << pin.x << ", " << pin.y);
        Scrimmage game = empty_rink();
        scrum(game, pin, side);
    }
}

TEST_P(Containment, NoShotPassesThroughTheJointOfACorner) {
    Dice dice{11, 0, 0};
    for (int shot = 0; shot < 400; ++shot) {
        const Vec2 joint = shot % 2 == 0 ? Vec2{corner.x, rink.half_width} : Vec2{rink.half_length, corner.y};
        const Vec2 mirror{dice.chance(0.5) ? 1.0 : -1.0, dice.chance(0.5) ? 1.0 : -1.0};
        const Vec2 target{(joint.x + dice.between(-0.05, 0.05)) * mirror.x,
                          (joint.y + dice.between(-0.05, 0.05)) * mirror.y};
        Scrimmage game = empty_rink();
        const Vec2 from =
            inside_boards(game.rules.rink, target + direction(dice.between(-pi, pi)) * 3, puck_radius);
        game.slide_puck(from, unit(target - from) * 50);
        for (int tick = 0; tick < 30; ++tick) {
            game.run_ticks(1);
            ASSERT_GT(gap_to_boards(game.rules.rink, game.world.puck.position), puck_radius - rounding)
                << "shot " << shot;
        }
        ASSERT_GT(distance(game.world.puck.position, target), 0.5)
            << "shot " << shot << " stuck in the joint";
    }
}

TEST_P(Containment, NoShotScoresThroughTheSideBackOrRoofOfTheNet) {
    const double range = rink.behind_net - 1.4;
    Dice dice{13, 0, 0};
    for (int shot = 0; shot < 600; ++shot) {
        const double end = shot % 2 == 0 ? 1 : -1;
        const Vec2 target{end * dice.between(line + 0.1, line + 1.1), dice.between(-0.95, 0.95)};
        const Vec2 way = direction(dice.between(-pi / 2, pi / 2));
        const Vec2 from = target + Vec2{way.x * end, way.y} * range;
        Scrimmage game = empty_rink();
        game.slide_puck(from, unit(target - from) * 50);
        if (game.rules.puck.aerial) {
            game.world.puck.height = dice.between(0, 2.5);
            game.world.puck.climb = (dice.between(0, 1.4) - game.world.puck.height) * 50 / range;
        }
        for (int tick = 0; tick < 12; ++tick) {
            game.run_ticks(1);
            ASSERT_FALSE(in_net(game.rules.rink, game.world.puck)) << "shot " << shot;
        }
        ASSERT_EQ(game.count(EventKind::Goal), 0) << "shot " << shot;
    }
}

TEST_P(Containment, AGoalAtAnySpeedStaysInTheNet) {
    Dice dice{17, 0, 0};
    for (int shot = 0; shot < 100; ++shot) {
        const Vec2 from{line - 4, dice.between(-3, 3)};
        Scrimmage game = empty_rink();
        game.slide_puck(from, unit(Vec2{line, dice.between(-0.8, 0.8)} - from) * dice.between(3, 50));
        ASSERT_TRUE(game.run_until(EventKind::Goal)) << "shot " << shot;
        game.run_seconds(2);
        ASSERT_TRUE(in_net(game.rules.rink, game.world.puck)) << "shot " << shot;
    }
}

TEST_P(Containment, ItIsAGoalOnlyOnceThePucksCentreIsOverTheLine) {
    for (const double rest : {line - 0.01, line + 0.01}) {
        Scrimmage game = empty_rink();
        const double run = 0.5;
        game.slide_puck({rest - run, 0}, {std::sqrt(2 * game.rules.puck.ice_friction * gravity * run), 0});
        EXPECT_EQ(game.run_until(EventKind::Goal).has_value(), rest > line);
    }
}

TEST_P(Containment, ARimLeavesTheSecondCornerAboveFifteenMetresASecond) {
    for (const double angle : {0.0, 3.0, 10.0}) {
        Scrimmage game = empty_rink();
        game.slide_puck({corner.x - 3.5, rink.half_width - 0.05}, direction(radians(angle)) * 25);
        for (int tick = 0;
             tick < 300 && (game.world.puck.position.y > 0 || game.world.puck.position.x > corner.x);
             ++tick) {
            game.run_ticks(1);
        }
        EXPECT_LT(game.world.puck.position.y, 2 - rink.half_width) << angle << " degrees";
        EXPECT_GT(game.world.puck.speed(), 15) << angle << " degrees";
    }
}

INSTANTIATE_TEST_SUITE_P(Rules, Containment,
                         testing::Combine(testing::Values(RuleSet::Classic, RuleSet::Aerial),
                                          testing::Values(RinkSize::Full, RinkSize::Small)),
                         [](const auto& test) {
                             return std::string{name_of(std::get<RuleSet>(test.param))} + "_" +
                                    std::string{name_of(std::get<RinkSize>(test.param))};
                         });

}  // namespace
}  // namespace bankshot
