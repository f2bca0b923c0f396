#include <gtest/gtest.h>

#include "common/physics/dice.hpp"
#include "common/physics/goal_frame.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

constexpr double rounding = 0.001;

class Containment : public testing::TestWithParam<RuleSet> {
protected:
    static Scrimmage empty_rink() { return Scrimmage{Scrimmage::no_goalies(GetParam())}; }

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
    const std::array<std::pair<Vec2, Vec2>, 6> pins{{{{0, 12.96}, {0, -1}},
                                                     {{29.96, 3}, {-1, 0}},
                                                     {Vec2{21.5, 4.5} + diagonal * 8.46, -diagonal},
                                                     {{26.5, 1.02}, {0, 1}},
                                                     {{27.17, 0.2}, {1, 0}},
                                                     {{-26.08, -1.02}, {0, -1}}}};
    for (const auto& [pin, side] : pins) {
        SCOPED_TRACE(testing::Message() << "pinned at " << pin.x << ", " << pin.y);
        Scrimmage game = empty_rink();
        scrum(game, pin, side);
    }
}

TEST_P(Containment, NoShotPassesThroughTheJointOfACorner) {
    Dice dice{11, 0, 0};
    for (int shot = 0; shot < 400; ++shot) {
        const Vec2 joint = shot % 2 == 0 ? Vec2{21.5, 13} : Vec2{30, 4.5};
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
    Dice dice{13, 0, 0};
    for (int shot = 0; shot < 600; ++shot) {
        const double end = shot % 2 == 0 ? 1 : -1;
        const Vec2 target{end * dice.between(26.1, 27.1), dice.between(-0.95, 0.95)};
        const Vec2 way = direction(dice.between(-pi / 2, pi / 2));
        const Vec2 from = target + Vec2{way.x * end, way.y} * 2.6;
        Scrimmage game = empty_rink();
        game.slide_puck(from, unit(target - from) * 50);
        if (GetParam() == RuleSet::Aerial) {
            game.world.puck.height = dice.between(0, 2.5);
            game.world.puck.climb = (dice.between(0, 1.4) - game.world.puck.height) * 50 / 2.6;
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
        const Vec2 from{22, dice.between(-3, 3)};
        Scrimmage game = empty_rink();
        game.slide_puck(from, unit(Vec2{26, dice.between(-0.8, 0.8)} - from) * dice.between(3, 50));
        ASSERT_TRUE(game.run_until(EventKind::Goal)) << "shot " << shot;
        game.run_seconds(2);
        ASSERT_TRUE(in_net(game.rules.rink, game.world.puck)) << "shot " << shot;
    }
}

TEST_P(Containment, ItIsAGoalOnlyOnceThePucksCentreIsOverTheLine) {
    for (const double rest : {25.99, 26.01}) {
        Scrimmage game = empty_rink();
        const double run = 0.5;
        game.slide_puck({rest - run, 0}, {std::sqrt(2 * game.rules.puck.ice_friction * gravity * run), 0});
        EXPECT_EQ(game.run_until(EventKind::Goal).has_value(), rest > 26);
    }
}

TEST_P(Containment, ARimLeavesTheSecondCornerAboveFifteenMetresASecond) {
    for (const double angle : {0.0, 3.0, 10.0}) {
        Scrimmage game = empty_rink();
        game.slide_puck({18, 12.95}, direction(radians(angle)) * 25);
        for (int tick = 0;
             tick < 300 && (game.world.puck.position.y > 0 || game.world.puck.position.x > 21.5); ++tick) {
            game.run_ticks(1);
        }
        EXPECT_LT(game.world.puck.position.y, -11) << angle << " degrees";
        EXPECT_GT(game.world.puck.speed(), 15) << angle << " degrees";
    }
}

INSTANTIATE_TEST_SUITE_P(Rules, Containment, testing::Values(RuleSet::Classic, RuleSet::Aerial),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

}  // namespace
}  // namespace bankshot
