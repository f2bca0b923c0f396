#include <gtest/gtest.h>

#include "common/physics/aim.hpp"
#include "common/physics/boards.hpp"
#include "common/physics/dice.hpp"
#include "common/physics/disc.hpp"
#include "common/physics/goal_frame.hpp"
#include "common/physics/maths.hpp"
#include "tests/support/sample.hpp"

namespace bankshot {
namespace {

constexpr Rink rink;
constexpr PuckLaws classic;
constexpr PuckLaws aerial{.aerial = true, .ice_friction = 0.011, .end_restitution = 0.5};
constexpr double exact = 1e-9;

// Throws if the puck meets no such surface in five seconds.
Contact fly_to(Surface surface, Puck& puck, const PuckLaws& laws, const Traffic& traffic = {}) {
    for (int tick = 0; tick < 5 * ticks_per_second; ++tick) {
        for (const Contact& contact : move_puck(puck, rink, laws, traffic).contacts) {
            if (contact.surface == surface) return contact;
        }
    }
    throw std::logic_error{"the puck never met that surface"};
}

Contact first(Surface surface, Puck puck, const PuckLaws& laws, const Traffic& traffic = {}) {
    return fly_to(surface, puck, laws, traffic);
}

Contact off_side_boards(double angle, const PuckLaws& laws) {
    return first(Surface::Boards, {.position = {0, 12.8}, .velocity = direction(radians(angle)) * 25}, laws);
}

TEST(Maths, OurOwnTrigonometryMatchesTheLibrarys) {
    for (int step = -1000; step <= 1000; ++step) {
        const double angle = step * 0.0173;
        ASSERT_LT(distance(direction(angle), {std::cos(angle), std::sin(angle)}), 2e-7) << angle;
    }
}

TEST(Dice, DrawsHaveTheirMeanAndSpreadAcrossTicks) {
    Sample uniform;
    Sample normal;
    int beyond_two_sigma = 0;
    for (std::uint32_t tick = 0; tick < 20'000; ++tick) {
        uniform.add(Dice{1, tick, 0}.uniform());
        const double draw = Dice{1, tick, 1}.normal(2);
        normal.add(draw);
        beyond_two_sigma += std::abs(draw) > 4 ? 1 : 0;
    }
    EXPECT_NEAR(uniform.mean(), 0.5, 0.01);
    EXPECT_NEAR(uniform.sigma(), 1 / std::sqrt(12), 0.005);
    EXPECT_NEAR(normal.mean(), 0, 0.05);
    EXPECT_NEAR(normal.sigma(), 2, 0.04);
    EXPECT_NEAR(beyond_two_sigma / 20'000.0, 0.0455, 0.005);
}

TEST(Rink, ItAndThePuckHaveRegulationSizes) {
    EXPECT_EQ(gap_to_boards(rink, {30, 0}), 0);
    EXPECT_EQ(gap_to_boards(rink, {0, -13}), 0);
    EXPECT_EQ(30 - rink.goal_line(), 4);
    EXPECT_DOUBLE_EQ(30 - rink.blue_line(), 22.86);
    EXPECT_EQ(rink.circle_radius(), 4.5);
    EXPECT_EQ(crease_radius, 1.8);
    EXPECT_EQ(puck_mass, 0.170);
    EXPECT_EQ(2 * puck_radius, 0.0762);
    EXPECT_EQ(puck_thickness, 0.0254);
}

TEST(Rink, CornersAreTrueArcsWhoseNormalTurnsSmoothly) {
    for (int angle = 0; angle <= 90; ++angle) {
        const Vec2 outward{std::cos(radians(angle)), std::sin(radians(angle))};
        const Vec2 point = Vec2{21.5, 4.5} + outward * 8.5;
        EXPECT_NEAR(gap_to_boards(rink, point), 0, exact) << angle;
        EXPECT_LT(distance(toward_ice(rink, point), -outward), exact) << angle;
        EXPECT_LT(distance(toward_ice(rink, -point), outward), exact) << angle;
    }
}

TEST(Sliding, ThePuckFollowsTheExactSolutionUntilItStops) {
    constexpr Rink endless{.half_length = 5000};
    for (const double mu : {0.03, 0.011, 0.005}) {
        const double scale = std::sqrt(mu * 9.81 / 0.0034);
        Puck puck{.velocity = {40, 0}};
        for (int tick = 1; puck.speed() > 0; ++tick) {
            move_puck(puck, endless, {.ice_friction = mu});
            const double angle = std::atan(40 / scale) - std::sqrt(0.0034 * mu * 9.81) * tick / 60;
            ASSERT_NEAR(puck.speed(), scale * std::tan(std::max(0.0, angle)), 0.005) << mu << ", " << tick;
        }
        EXPECT_NEAR(puck.position.x, std::log(1 + square(40 / scale)) / (2 * 0.0034), 0.05) << mu;
    }
}

TEST(Sliding, DragAtFortyMetresASecondIsThatOfAPuckInAir) {
    Puck puck{.velocity = {40, 0}};
    move_puck(puck, rink, {.ice_friction = 0});
    EXPECT_NEAR((40 - puck.speed()) / tick_seconds, 5.4, 0.05);
    EXPECT_NEAR(classic.drag, 1.2 * 0.50 * puck_thickness * 2 * puck_radius / (2 * puck_mass), 0.00005);
}

TEST(Sliding, TheSolversSpeedAfterADistanceIsTheExactOne) {
    for (const double metres : {1.0, 20.0, 65.0}) {
        const double floor = classic.ice_friction * gravity / classic.drag;
        const double squared = (square(25) + floor) * std::exp(-2 * classic.drag * metres) - floor;
        EXPECT_NEAR(speed_after_slide(classic, 25, metres), std::sqrt(squared), 0.001);
    }
    EXPECT_EQ(speed_after_slide(classic, 2, 7), 0);
}

TEST(ClassicBoards, TheyReturnSixtyTwoPercentWithCoulombFriction) {
    for (const double angle : {2.0, 10.0, 45.0, 80.0, 87.0, 90.0}) {
        const Contact contact = off_side_boards(angle, classic);
        const Puck& before = contact.before;
        const Puck& after = contact.after;
        const double friction = std::min(before.velocity.x, 0.06 * 1.62 * before.velocity.y);
        EXPECT_NEAR(after.velocity.y, -0.62 * before.velocity.y, exact) << angle;
        EXPECT_NEAR(after.velocity.x, before.velocity.x - friction, 1e-5) << angle;
        EXPECT_NEAR(before.position.y, 13 - 0.0381, exact) << angle;
    }
    const Contact end = first(Surface::Boards, {.position = {28, 3}, .velocity = {20, 0}}, classic);
    EXPECT_NEAR(end.after.velocity.x / end.before.velocity.x, -0.62, exact);
}

TEST(AerialBoards, TheRetentionLawIsExactFromTenDegreesUp) {
    for (int angle = 10; angle < 90; ++angle) {
        const Contact contact = off_side_boards(angle, aerial);
        EXPECT_NEAR(contact.after.velocity.y / contact.before.velocity.y, -0.62, exact) << angle;
        EXPECT_NEAR(contact.after.velocity.x / contact.before.velocity.x, 0.90, exact) << angle;
    }
    const Vec2 out = off_side_boards(54, aerial).after.velocity;
    EXPECT_NEAR(degrees(std::atan2(-out.y, out.x)), 43.5, 0.05);
}

TEST(AerialBoards, AGrazeSlidesAndLosesLittle) {
    const Contact contact = off_side_boards(5, aerial);
    EXPECT_NEAR(contact.before.velocity.x - contact.after.velocity.x, 0.06 * 1.62 * contact.before.velocity.y,
                exact);
}

TEST(AerialBoards, EndBoardsReturnHalfAndCornersBlendWithoutAJump) {
    const Contact end = first(Surface::Boards, {.position = {28, 3}, .velocity = {20, 0}}, aerial);
    EXPECT_NEAR(end.after.velocity.x / end.before.velocity.x, -0.50, exact);

    double last = 0.50;
    for (int angle = 1; angle <= 90; ++angle) {
        const Vec2 outward = direction(radians(angle));
        const Contact contact = first(
            Surface::Boards, {.position = Vec2{21.5, 4.5} + outward * 7, .velocity = outward * 20}, aerial);
        const double kept = contact.after.speed() / contact.before.speed();
        EXPECT_GE(kept, last) << angle;
        EXPECT_LT(kept, last + 0.003) << angle;
        last = kept;
    }
    EXPECT_NEAR(last, 0.62, 1e-6);
}

TEST(Boards, NoRimDiesInTheCorners) {
    for (const PuckLaws& laws : {classic, aerial}) {
        for (int angle = 0; angle <= 10; ++angle) {
            // Thrown in steeply from further back, it would leave the boards and be no rim.
            for (const double start : {angle <= 5 ? 10.0 : 18.0, 20.0, 21.4}) {
                Puck puck{.position = {start, 12.95}, .velocity = direction(radians(angle)) * 25};
                for (int tick = 0; tick < 300 && (puck.position.y > 0 || puck.position.x > 21.5); ++tick) {
                    move_puck(puck, rink, laws);
                }
                EXPECT_LT(puck.position.y, -10) << angle << " degrees from " << start;
                EXPECT_GT(puck.speed(), 15) << angle << " degrees from " << start;
            }
        }
    }
}

TEST(Boards, AtFiftyMetresASecondNothingLeavesTheRinkOrGainsSpeed) {
    Dice dice{3, 0, 0};
    for (int shot = 0; shot < 600; ++shot) {
        const PuckLaws& laws = shot % 2 == 0 ? classic : aerial;
        const Vec2 from{dice.between(-25, 25), dice.between(-13, 13)};
        Puck puck{.position = inside_boards(rink, from, puck_radius),
                  .velocity = direction(dice.between(-pi, pi)) * 50,
                  .climb = laws.aerial ? dice.between(0, 12) : 0};
        for (int tick = 0; tick < 150; ++tick) {
            for (const Contact& contact : move_puck(puck, rink, laws).contacts) {
                if (contact.surface != Surface::Boards) continue;
                ASSERT_LE(contact.after.speed(), contact.before.speed() + exact) << "shot " << shot;
            }
            ASSERT_GT(gap_to_boards(rink, puck.position), puck_radius - 1e-6) << "shot " << shot;
            ASSERT_GE(puck.height, 0) << "shot " << shot;
        }
    }
}

TEST(Flight, GravityAndDragActInTheAirAndFrictionDoesNot) {
    Puck vacuum{.position = {-20, 3}, .velocity = {20, 0}, .climb = 4};
    const Contact landing = fly_to(Surface::Ice, vacuum, {.aerial = true, .drag = 0});
    EXPECT_NEAR(landing.before.position.x + 20, 20 * 2 * 4 / 9.81, 0.02);
    EXPECT_NEAR(landing.before.velocity.x, 20, exact);

    Puck puck{.position = {-20, 3}, .velocity = {40, 0}, .height = 2};
    for (int tick = 0; tick < 30; ++tick) ASSERT_EQ(move_puck(puck, rink, aerial).losses.friction, 0);
    EXPECT_NEAR(puck.velocity.x, 40 / (1 + 0.0034 * 40 * 0.5), 0.02);
    EXPECT_NEAR(puck.height, 2 - 9.81 / 8, 0.03);
}

TEST(Flight, TheGlassKeepsAHighPuckIn) {
    const Contact contact = first(Surface::Boards, {.velocity = {0, 25}, .climb = 12}, aerial);
    EXPECT_GT(contact.before.height, 4);
    EXPECT_NEAR(contact.after.velocity.y / contact.before.velocity.y, -0.62, exact);
}

TEST(Flight, AHardLandingBouncesAtTwentyTwoPercentAndASoftOneSlidesOn) {
    Puck puck{.velocity = {5, 0}, .height = 1};
    const Contact hard = fly_to(Surface::Ice, puck, aerial);
    EXPECT_NEAR(hard.before.climb, -std::sqrt(2 * 9.81), 0.1);
    EXPECT_NEAR(hard.after.climb, -0.22 * hard.before.climb, exact);
    EXPECT_EQ(fly_to(Surface::Ice, puck, aerial).after.climb, 0);
    EXPECT_FALSE(puck.airborne());
    EXPECT_GT(move_puck(puck, rink, aerial).losses.friction, 0);

    for (const double speed : {1.19, 1.21}) {
        const Puck falling{.height = 0.001, .climb = gravity * tick_seconds / 2 - speed};
        EXPECT_EQ(first(Surface::Ice, falling, aerial).after.climb > 0, speed > 1.2);
    }
}

Puck at_net(double across, double height = 0, double speed = 30) {
    // It is at the top of its arc as it gets there.
    return {
        .position = {25.7, across}, .velocity = {speed, 0}, .height = height, .climb = height > 0 ? 0.1 : 0};
}

Surface first_surface(Puck puck, const PuckLaws& laws) {
    const PuckTrace trace = move_puck(puck, rink, laws);
    return trace.contacts.empty() ? Surface::Ice : trace.contacts.front().surface;
}

TEST(Goal, TheMouthIsAsWideAndHighAsItShouldBeAtAnySpeed) {
    for (const double speed : {25.0, 50.0}) {
        for (const double side : {-1.0, 1.0}) {
            const double inside = 1.83 / 2 - 0.0381;
            const double outside = 1.83 / 2 + 2 * 0.03 + 0.0381;
            EXPECT_EQ(first_surface(at_net(side * (inside - 0.001), 0, speed), classic), Surface::GoalLine);
            EXPECT_EQ(first_surface(at_net(side * (inside + 0.001), 0, speed), classic), Surface::Post);
            EXPECT_EQ(first_surface(at_net(side * (outside - 0.001), 0, speed), classic), Surface::Post);
            EXPECT_EQ(first_surface(at_net(side * (outside + 0.001), 0, speed), classic), Surface::Ice);
        }
        EXPECT_EQ(first_surface(at_net(0, 1.17, speed), aerial), Surface::GoalLine);
        EXPECT_EQ(first_surface(at_net(0, 1.22, speed), aerial), Surface::Crossbar);
        EXPECT_EQ(first_surface(at_net(0, 1.27, speed), aerial), Surface::Ice);
    }
}

TEST(Goal, AnAerialPostReturnsFiftyFivePercentAndKicksToTheSideStruck) {
    for (const double post : {-post_offset, post_offset}) {
        for (const double off_centre : {-0.065, -0.04, -0.005, 0.005, 0.04, 0.065}) {
            const Contact contact = first(Surface::Post, at_net(post + off_centre, 0.5), aerial);
            EXPECT_NEAR(contact.after.velocity.x, -0.55 * contact.before.velocity.x, exact);
            EXPECT_NEAR(contact.after.velocity.y, 3 * sign_of(off_centre), exact);
        }
    }
}

TEST(Goal, AClassicPostIsRoundSoAShotCanGoInOffIt) {
    const Contact square_on = first(Surface::Post, at_net(post_offset), classic);
    EXPECT_NEAR(square_on.after.velocity.x, -0.55 * square_on.before.velocity.x, exact);
    EXPECT_LT(first(Surface::GoalLine, at_net(post_offset - 0.062), classic).before.velocity.y, 0);
}

TEST(Goal, AboveTheCrossbarsCentreThePuckGoesUpAndOutAndBelowItDownOntoTheIce) {
    const Contact above = first(Surface::Crossbar, at_net(0, 1.23), aerial);
    EXPECT_GT(above.after.climb, 0);
    EXPECT_LT(above.after.velocity.x, 0);

    Puck puck = at_net(0, 1.21);
    EXPECT_LT(fly_to(Surface::Crossbar, puck, aerial).after.climb, 0);
    EXPECT_LT(distance(fly_to(Surface::Ice, puck, aerial).before.position, rink.goal_centre(1)),
              crease_radius);
}

TEST(Goal, TheMeshKeepsEightPercentOfTheSpeedFromInsideAndOut) {
    for (const Puck& puck : {at_net(0.3, 0.6), Puck{.position = {29, 0}, .velocity = {-50, 0}},
                             Puck{.position = {26.5, 4}, .velocity = {0, -50}}}) {
        const Contact contact = first(Surface::Mesh, puck, aerial);
        EXPECT_NEAR(contact.after.speed() / contact.before.speed(), 0.08, exact);
        EXPECT_LT(dot(contact.after.velocity, contact.before.velocity), 0);
    }
}

TEST(Goal, APuckEntersOnlyByTheMouthAndThenStaysIn) {
    Dice dice{5, 0, 0};
    int goals = 0;
    for (int shot = 0; shot < 3000; ++shot) {
        const double end = sign_of(dice.between(-1, 1));
        const Vec2 target{end * dice.between(25.9, 27.2), dice.between(-1.05, 1.05)};
        const Vec2 way = direction(dice.between(-pi, pi));
        const double speed = shot % 2 == 0 ? 50 : dice.between(4, 50);
        Puck puck{.position = target - way * 2.7, .velocity = way * speed, .height = dice.between(0, 2)};
        puck.climb = (dice.between(0, 1.35) - puck.height) * speed / 2.7;
        bool scored = false;
        for (int tick = 0; tick < 90; ++tick) {
            for (const Contact& contact : move_puck(puck, rink, aerial).contacts) {
                scored = scored || contact.surface == Surface::GoalLine;
            }
            ASSERT_EQ(in_net(rink, puck), scored) << "shot " << shot << ", tick " << tick;
        }
        goals += scored ? 1 : 0;
    }
    EXPECT_GT(goals, 300);
}

TEST(Goal, APuckDoesNotStayOnTheRoof) {
    Puck puck{.position = {26.3, 0.2}, .height = 2};
    for (int tick = 0; tick < 180; ++tick) move_puck(puck, rink, aerial);
    EXPECT_FALSE(puck.airborne());
    EXPECT_FALSE(in_net(rink, puck));
}

constexpr GoalieCover set_goalie{.centre = {25, 0}, .facing = {-1, 0}};

bool covers(double across, double height) {
    const Puck puck{.position = {24.9, across}, .velocity = {50, 0}, .height = height};
    return sweep_cover(set_goalie, puck, tick_seconds).has_value();
}

TEST(AerialGoalie, PadsBodyGloveAndBlockerSaveAndTheCornersAreOpen) {
    for (const double side : {-1.0, 1.0}) {
        EXPECT_TRUE(covers(side * 0.6, 0));
        EXPECT_TRUE(covers(side * 0.3, 1.2));
        EXPECT_TRUE(covers(side * 0.5, 0.7));
        EXPECT_FALSE(covers(side * 0.7, 0));
        EXPECT_FALSE(covers(side * 0.5, 1.1));
        EXPECT_FALSE(covers(side * 0.5, 0.33));
    }
}

TEST(Discs, ACollisionAtAnyAngleConservesMomentumAndGainsNoEnergy) {
    Dice dice{9, 0, 0};
    for (int bump = 0; bump < 100; ++bump) {
        Vec2 a_position;
        Vec2 b_position = direction(dice.between(-pi, pi)) * 0.8;
        Vec2 a = b_position * 10 + direction(dice.between(-pi, pi));
        Vec2 b = direction(dice.between(-pi, pi)) * 5;
        const Vec2 momentum = a + b;
        const double energy = length_squared(a) + length_squared(b);
        ASSERT_GT(collide_discs({a_position, a, 0.45}, {b_position, b, 0.45}, 0.3), 0);
        EXPECT_LT(distance(a + b, momentum), exact);
        EXPECT_LT(length_squared(a) + length_squared(b), energy);
        EXPECT_NEAR(distance(a_position, b_position), 0.9, exact);
    }
}

TEST(Aim, APassLeadsByTheTimeToThePointThatItIsAimedAt) {
    const Vec2 receiver{12, 5};
    const Vec2 velocity{-4, 8};
    const Vec2 point = lead_point({}, receiver, velocity, 18);
    EXPECT_LT(distance(point, receiver + velocity * (length(point) / 18)), 0.001);
}

TEST(Aim, ThereIsNoBankOffACornerThroughANetOrTooSlowToArrive) {
    EXPECT_TRUE(solve_bank(rink, classic, {0, 0}, {15, 0}, 1, 25));
    EXPECT_FALSE(solve_bank(rink, classic, {22, 0}, {25, 0}, 1, 25));
    EXPECT_FALSE(solve_bank(rink, classic, {10, 0}, {27.5, -0.5}, 1, 25));
    EXPECT_FALSE(solve_bank(rink, classic, {0, 0}, {15, 0}, 1, 4));
}

}  // namespace
}  // namespace bankshot
