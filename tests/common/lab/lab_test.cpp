#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/lab/checks.hpp"
#include "common/lab/heat_map.hpp"
#include "common/lab/observer.hpp"
#include "common/lab/practice.hpp"
#include "common/lab/theory.hpp"
#include "common/physics/dice.hpp"
#include "tests/support/sample.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

TEST(Checks, AllSixAgreeWithTheirClosedFormsUnderEitherRulesOnAnyIce) {
    for (const RuleSet rule_set : {RuleSet::Classic, RuleSet::Aerial}) {
        for (const Ice ice : {Ice::Standard, Ice::Chopped, Ice::Fresh}) {
            for (const PhysicsCheck& check : run_checks(make_rules({.rule_set = rule_set, .ice = ice}))) {
                EXPECT_TRUE(check.passed()) << check.name << ", " << name_of(rule_set) << ", " << name_of(ice)
                                            << ": " << check.measured << " against " << check.expected;
            }
        }
    }
}

TEST(Checks, TheMeasurementsAreTheFiguresWorkedByHand) {
    const PhysicsChecks checks = run_checks(make_rules());
    const std::array by_hand{6.796, 0.7784, 16.0, 5.1, 35.21, 6.6};
    for (std::size_t index = 0; index < checks.size(); ++index) {
        EXPECT_NEAR(checks[index].measured, by_hand[index], by_hand[index] / 100) << checks[index].name;
    }
}

TEST(Checks, TheyRunOnTheRoundedEngineAndCanFail) {
    // So little friction is lost in the rounding of each tick, and the puck never stops where it should.
    Rules rules = make_rules();
    rules.puck.ice_friction = 1e-5;
    EXPECT_FALSE(run_checks(rules)[0].passed());

    const double recoil_steps = run_checks(make_rules())[3].measured / skater_mass * 1024;
    EXPECT_NEAR(recoil_steps, 58, 0.1) << "0.0567 m/s is 58.03 steps of the wire";
}

constexpr ShotRequest worked_bank{.distance = 10, .target_x = 0.5, .speed = 30, .bank = Side::Right};

std::string refusal_of(const ShotRequest& request) {
    try {
        return std::string{name_of(Experiment{request}.outcome(0))};
    } catch (const ImpossibleShot& refusal) {
        return refusal.what();
    }
}

TEST(Shots, TheWorkedBankComesOutAtAnySpeed) {
    for (const double speed : {8.0, 22.0, 42.0, 50.0}) {
        ShotRequest request = worked_bank;
        request.speed = speed;
        const Shot shot = Experiment{request}.fire();
        ASSERT_TRUE(shot.boards);
        EXPECT_EQ(shot.outcome, Outcome::Goal);
        EXPECT_NEAR(shot.boards->along, 4.29, 0.005);
        EXPECT_NEAR(shot.boards->entry, 54.24, 0.02);
        EXPECT_NEAR(shot.boards->exit, 43.73, 0.02);
        EXPECT_NEAR(shot.boards->speed_kept, 0.73, 0.005);
        EXPECT_NEAR(shot.arrival.path, 15.2, 0.05);
        EXPECT_NEAR(shot.arrival.x, 0.5, 0.002);
    }
}

TEST(Shots, ABankMeetsTheBoardsAtTheSameShareOfAnyDistance) {
    for (const double distance : {4.0, 8.0, 14.0, 30.0}) {
        ShotRequest request = worked_bank;
        request.distance = distance;
        EXPECT_NEAR(Experiment{request}.fire().boards.value().along / distance, 0.429, 0.001);
    }
}

TEST(Shots, FiguresComeFromThePuckAndNotFromThePlan) {
    const Experiment experiment{worked_bank};
    Rules dead_boards = experiment.rules();
    dead_boards.puck.side_restitution = 0.4;
    const World world = practice_world(dead_boards, experiment.plan().launch);
    const Shot shot = observe_shot(world, dead_boards, Detail::Figures);
    EXPECT_EQ(shot.outcome, Outcome::Wide);
    EXPECT_NEAR(shot.boards.value().exit, degrees(std::atan(0.4 / 0.9 * std::tan(radians(54.25)))), 0.02);
    EXPECT_NEAR(shot.arrival.x, 2.44, 0.01);
}

TEST(Shots, EveryShotArrivesWhereItWasAimedWithItsEnergyAccountedFor) {
    Dice dice{21, 0, 0};
    for (int number = 0; number < 300; ++number) {
        const bool lifted = number % 3 == 0;
        const ShotRequest request{.rule_set = lifted || dice.chance(0.5) ? RuleSet::Aerial : RuleSet::Classic,
                                  .ice = static_cast<Ice>(dice.bits() % 3),
                                  .distance = dice.between(5, 30),
                                  .target_x = dice.chance(0.5) ? dice.between(-0.5, 0.5) : dice.between(2, 5),
                                  .target_height = lifted ? dice.between(0.1, 1.1) : 0,
                                  .speed = dice.between(22, 50),
                                  .bank = number % 3 == 1 ? std::optional{Side::Right} : std::nullopt};
        const Shot shot = Experiment{request}.fire();
        const Arrival& arrival = shot.arrival;
        SCOPED_TRACE(number);
        EXPECT_EQ(shot.outcome, request.target_x < 1 ? Outcome::Goal : Outcome::Wide);
        EXPECT_NEAR(arrival.x, request.target_x, 0.005);
        EXPECT_NEAR(arrival.height, request.target_height, 0.005);
        EXPECT_EQ(arrival.losses.friction == 0, lifted);

        const auto energy = [](double speed) { return puck_mass * square(speed) / 2; };
        const double boards = shot.boards ? shot.boards->loss : 0;
        EXPECT_NEAR(energy(arrival.speed) + arrival.losses.friction + arrival.losses.drag + boards +
                        puck_mass * gravity * arrival.height,
                    energy(request.speed), 0.01);
    }
}

TEST(Shots, TheTheoryLineLiesOnTheMeasuredSpeed) {
    for (const ShotRequest& request :
         {worked_bank, ShotRequest{.rule_set = RuleSet::Classic, .distance = 20, .speed = 5},
          ShotRequest{.rule_set = RuleSet::Classic, .speed = 42, .bank = Side::Left},
          ShotRequest{.distance = 20, .target_height = 1, .speed = 22}}) {
        const Experiment experiment{request};
        const Shot shot = experiment.fire();
        const auto line = theory_line(experiment.rules().puck, experiment.plan(), shot.arrival.seconds);
        for (const auto [seconds, speed] : line) {
            const bool at_a_bounce = shot.boards && std::abs(seconds - shot.boards->seconds) < 0.001;
            if (at_a_bounce || seconds > shot.arrival.seconds - 0.001) continue;
            EXPECT_NEAR(length(shot.moment_at(seconds).puck.velocity), speed, speed * 0.005) << seconds;
        }
        EXPECT_NEAR(line.back().speed, shot.arrival.speed, shot.arrival.speed * 0.02);
    }
}

TEST(Shots, EachWayOfMissingHasItsName) {
    EXPECT_EQ(refusal_of({.target_x = 0.945}), "post");
    EXPECT_EQ(refusal_of({.target_x = -0.945, .bank = Side::Right}), "post");
    EXPECT_EQ(refusal_of({.target_height = 1.22}), "crossbar");
    EXPECT_EQ(refusal_of({.target_height = 1.5}), "high");
    EXPECT_EQ(refusal_of({.target_x = -5.9}), "wide");
    EXPECT_EQ(refusal_of({.goalie = GoalieLevel::Pro}), "save");
    EXPECT_EQ(refusal_of({.goalie = GoalieLevel::Pro, .speed = 2}), "save") << "he freezes it";
    EXPECT_EQ(refusal_of({.goalie = GoalieLevel::Elite, .distance = 20, .target_x = 1.2}), "wide");
}

TEST(Shots, AnImpossibleRequestSaysWhy) {
    using testing::HasSubstr;
    const double not_a_number = std::nan("");
    EXPECT_THAT(refusal_of({.target_x = 5.97}), HasSubstr("outside the lane"));
    EXPECT_THAT(refusal_of({.target_x = not_a_number}), HasSubstr("outside the lane"));
    EXPECT_THAT(refusal_of({.distance = not_a_number}), HasSubstr("distance must be from 2 to 50"));
    EXPECT_THAT(refusal_of({.target_height = -1}), HasSubstr("height must be"));
    EXPECT_THAT(refusal_of({.speed = 51}), HasSubstr("speed must be"));
    EXPECT_THAT(refusal_of({.speed = 0}), HasSubstr("never arrives: this shot needs at least 1.5 m/s"));
    EXPECT_THAT(refusal_of({.target_height = 1, .speed = 8}), HasSubstr("at least 10.7 m/s"));
    EXPECT_THAT(refusal_of({.speed = 0, .bank = Side::Left}), HasSubstr("never arrives"));
    EXPECT_THAT(refusal_of({.target_height = 1, .bank = Side::Left}), HasSubstr("a bank stays on the ice"));
    EXPECT_THAT(refusal_of({.rule_set = RuleSet::Classic, .target_height = 1}), HasSubstr("classic"));
    EXPECT_THAT(refusal_of({.target_x = 5.96, .bank = Side::Right}), HasSubstr("no bank"));

    EXPECT_EQ(refusal_of({.speed = 1.5}), "goal");
    EXPECT_EQ(refusal_of({.target_height = 1, .speed = 10.7}), "goal");
    EXPECT_EQ(refusal_of({.target_height = 0.06, .bank = Side::Left}), "goal");
}

TEST(Shots, ALabShotIsAMatchShotTickForTick) {
    ShotRequest request = worked_bank;
    request.goalie = GoalieLevel::Pro;
    request.speed = speed_at_power(0);
    const Experiment experiment{request};
    const Shot shot = experiment.fire();

    Scrimmage game;
    game.rules = experiment.rules();
    // A lab shot begins at the release, so its goalie has had no carrier to lean against.
    game.rules.goalie_skill.away.lean_metres = 0;
    game.world.seed = static_cast<std::uint32_t>(Dice{1, 0, 0}.bits());
    game.place(0, experiment.plan().launch.position - Vec2{game.rules.stick.carry_reach, 0});
    game.give_puck(0);
    game.inputs[0].set_aim({26, 0.5});
    game.inputs[0].set(Button::Bank);
    game.press(0, Button::Shoot);
    for (int tick = 1; to_seconds(tick) < shot.decided_at; ++tick) {
        const ShotMoment moment = shot.moment_at(to_seconds(tick));
        ASSERT_LT(distance(game.world.puck.position, moment.puck.position), 0.003) << tick;
        // The error of his new read is luck, and the two have different dice.
        const Goalie& goalie = game.world.goalies.away;
        if (!goalie.rereading || goalie.react_ticks > 0) {
            ASSERT_LT(distance(goalie.position, moment.goalie), 0.02) << tick;
        }
        game.run_ticks(1);
    }
}

TEST(Shots, TheGoalieHasWhatIsLeftAfterHisReactionAndLessFromCloser) {
    const auto read = [](double distance, std::optional<Side> bank) {
        return Experiment{{.goalie = GoalieLevel::Pro, .distance = distance, .bank = bank}}.fire();
    };
    const Shot direct = read(15, std::nullopt);
    EXPECT_NEAR(direct.read.value().seconds_to_move, direct.decided_at - 0.18, tick_seconds / 2);
    EXPECT_GT(direct.arrival.seconds, direct.decided_at) << "figures are taken at the goal line";

    const Shot far = read(25, Side::Left);
    EXPECT_NEAR(far.read.value().seconds_to_move, far.decided_at - far.boards.value().seconds - 0.28, 0.06);
    EXPECT_LT(read(14, Side::Left).read.value().seconds_to_move, far.read->seconds_to_move);
    EXPECT_EQ(read(4, std::nullopt).read.value().seconds_to_move, 0);
    EXPECT_FALSE(read(4, std::nullopt).read.value().error);
}

TEST(Volleys, TheSeedDecidesThemAndEachShotCanBeFiredAgain) {
    const ShotRequest request{.goalie = GoalieLevel::Rookie, .target_x = 0.8, .spread = true};
    const Experiment experiment{request, 7};
    const Tally tally = experiment.volley(200);
    EXPECT_EQ(tally, Experiment(request, 7).volley(200));
    EXPECT_NE(tally, Experiment(request, 8).volley(200));
    for (const Outcome outcome : {Outcome::Goal, Outcome::Save, Outcome::Post, Outcome::Wide}) {
        EXPECT_GT(tally[outcome], 0) << name_of(outcome);
    }
    for (int number = 0; number < 30; ++number) {
        EXPECT_EQ(experiment.fire(number).outcome, experiment.outcome(number));
    }
}

TEST(Volleys, TheSpreadIsThatOfAMatch) {
    const Experiment experiment{{.target_x = 3, .speed = speed_at_power(1), .spread = true}};
    Sample angle;
    for (int number = 0; number < 500; ++number) angle.add(std::atan(experiment.fire(number).arrival.x / 10));
    EXPECT_NEAR(angle.mean(), std::atan(0.3), 0.005);
    EXPECT_NEAR(angle.sigma(), experiment.rules().stick.slap_spread, 0.003);
}

TEST(Volleys, ALiftedShotStraysInHeightAsInAMatch) {
    const Experiment experiment{{.distance = 10, .target_height = 0.6, .speed = 42, .spread = true}};
    Sample height;
    for (int number = 0; number < 500; ++number) height.add(experiment.fire(number).arrival.height);
    EXPECT_NEAR(height.mean(), 0.6, 0.03);
    EXPECT_NEAR(height.sigma(), 10 * experiment.rules().stick.slap_spread / 2, 0.025);
}

TEST(HeatMaps, TheGoalieIsColdAndTheCornersAreHot) {
    HeatMap map{{.goalie = GoalieLevel::Pro, .distance = 8, .speed = 42}};
    EXPECT_FALSE(map.chance(0, 0));
    map.fill(HeatMap::columns * map.rows());
    EXPECT_EQ(map.chance(12, 6), 0);
    EXPECT_EQ(map.chance(1, 14), 1);
    EXPECT_EQ(map.chance(22, 1), 1);
    EXPECT_DOUBLE_EQ(map.progress(), 1.0 / HeatMap::shots_per_cell);

    HeatMap too_slow{{.speed = 1, .bank = Side::Left}};
    too_slow.fill(5000);
    EXPECT_EQ(too_slow.rows(), 1);
    EXPECT_EQ(too_slow.progress(), 1);
    EXPECT_FALSE(too_slow.chance(12, 0));
}

TEST(LongBanks, NoneInTheLabBeatsAProGoalieFourTimesInFive) {
    double best = 0;
    for (const RuleSet rule_set : {RuleSet::Classic, RuleSet::Aerial}) {
        for (int distance = 2; distance <= 24; ++distance) {
            for (const double target : {-0.87, -0.7, 0.0, 0.7, 0.87}) {
                for (const double speed : {22.0, 32.0, speed_at_power(0.85), fastest_shot}) {
                    const Experiment experiment{{.rule_set = rule_set,
                                                 .goalie = GoalieLevel::Pro,
                                                 .distance = static_cast<double>(distance),
                                                 .target_x = target,
                                                 .speed = speed,
                                                 .bank = Side::Right}};
                    const double chance = experiment.volley(100).scoring_chance();
                    EXPECT_LT(chance, 0.8) << distance << " m, at " << target << ", " << speed << " m/s";
                    best = std::max(best, chance);
                }
            }
        }
    }
    std::printf("best lab bank: %.0f%%\n", 100 * best);
    EXPECT_GT(best, 0.3);
}

}  // namespace
}  // namespace bankshot
