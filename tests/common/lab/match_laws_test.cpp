#include <algorithm>

#include <gtest/gtest.h>

#include "common/game/goalie.hpp"
#include "common/game/shooting.hpp"
#include "common/physics/dice.hpp"
#include "common/physics/flight.hpp"
#include "tests/support/sample.hpp"
#include "tests/support/scrimmage.hpp"

// The laws that need a whole match to show: its rule sets, goalies, controls and rounding.
namespace bankshot {
namespace {

constexpr Vec2 goal{26, 0};

Scrimmage against(GoalieLevel level, RuleSet rule_set = RuleSet::Aerial, int seed = 1) {
    return Scrimmage{{.rule_set = rule_set, .goalies = {GoalieLevel::None, level}},
                     static_cast<std::uint32_t>(seed)};
}

// A wrist shot by the controls. It has flown for one tick on return.
void shoot(Scrimmage& game, Vec2 from, Vec2 aim) {
    game.place(0, from - Vec2{game.rules.stick.carry_reach, 0});
    game.give_puck(0);
    game.inputs[0].set_aim(aim);
    game.press(0, Button::Shoot);
}

double seconds_until_read(Scrimmage& game) {
    int ticks = 0;
    for (; game.world.goalies.away.react_ticks > 0 && ticks < 100; ++ticks) game.run_ticks(1);
    return to_seconds(ticks);
}

TEST(RuleSets, EachHasItsIceAndItsEndBoards) {
    EXPECT_EQ(make_rules().puck, PuckLaws{});
    EXPECT_EQ(make_rules().puck.ice_friction, 0.03);
    EXPECT_EQ(make_rules({.rule_set = RuleSet::Aerial}).puck,
              (PuckLaws{.aerial = true, .ice_friction = 0.011, .end_restitution = 0.5}));
    EXPECT_LT(make_rules({.ice = Ice::Fresh}).puck.ice_friction, 0.011);
}

TEST(Recoil, PassesAndLiftedShotsBalanceMomentumAlongTheIce) {
    for (const Button button : {Button::Pass, Button::Shoot}) {
        Scrimmage game = against(GoalieLevel::None);
        game.rules.skating.glide_braking = 0;
        game.rules.puck.drag = 0;
        game.place(0, {15, 2}, {4, 0});
        game.give_puck(0);
        game.inputs[0].set_aim({26, -5});
        game.inputs[0].set(Button::Lift);
        const Vec2 before = Vec2{4, 0} * (90 + 0.170);
        game.press(0, button);
        ASSERT_GT(game.world.puck.climb, 0);
        const Vec2 after = game.world.skaters[0].velocity * 90 + game.world.puck.velocity * 0.170;
        EXPECT_LT(distance(before, after), 90.0 / 1024) << "one step of the wire";
    }
}

TEST(Lift, UnderClassicRulesThePuckNeverLeavesTheIce) {
    Scrimmage game = against(GoalieLevel::Pro, RuleSet::Classic);
    game.inputs[0].set(Button::Lift);
    shoot(game, {16, 0}, goal);
    for (int tick = 0; tick < 90; ++tick) {
        ASSERT_FALSE(game.world.puck.airborne());
        game.run_ticks(1);
    }
    EXPECT_EQ(game.count(EventKind::Save), 1);
}

TEST(Lift, ASaucerClearsTheStickThatTakesAFlatPassAndSpraysAsItLands) {
    for (const bool saucer : {false, true}) {
        Scrimmage game = against(GoalieLevel::None);
        game.place(0, {0, 0});
        game.place(1, {14, 0});
        game.place(5, {6, 0.6});
        game.give_puck(0);
        game.inputs[0].set_aim({14, 0});
        game.inputs[0].set(Button::Lift, saucer);
        game.press(0, Button::Pass);
        EXPECT_EQ(game.run_until(EventKind::Reception).value().actor, saucer ? 1 : 5);
        EXPECT_EQ(game.count(EventKind::Landing), saucer ? 1 : 0);
    }
}

TEST(Lift, ALiftedShotArrivesUnderTheBar) {
    for (const double x : {6.0, 14.0, 22.0}) {
        Scrimmage game = against(GoalieLevel::None);
        game.rules.stick.wrist_spread = 0;
        game.inputs[0].set(Button::Lift);
        shoot(game, {x, 2}, goal);
        ASSERT_TRUE(game.run_until(EventKind::Goal)) << x;
        EXPECT_NEAR(game.world.puck.height, game.rules.stick.lift_height, 0.1) << x;
    }
}

TEST(Goalie, SetOnAnArcOfOneMetreHeLeavesLittleOfTheMouthOpen) {
    constexpr int shots = 400;
    for (const auto& [metres, share] : {std::pair{4.0, 0.0}, {8.0, 0.14}, {14.0, 0.19}}) {
        int untouched = 0;
        for (int shot = 0; shot < shots; ++shot) {
            Scrimmage game = against(GoalieLevel::Pro, RuleSet::Classic);
            game.rules.goalie = {.arc_radius = 1, .speed = 0};
            const double across = (goal_half_mouth - puck_radius) * (2 * (shot + 0.5) / shots - 1);
            game.slide_puck(goal - Vec2{metres, 0}, unit({metres, across}) * 50);
            game.run_seconds(0.35);
            untouched += game.count(EventKind::Pads) + game.count(EventKind::Save) == 0 ? 1 : 0;
        }
        EXPECT_NEAR(static_cast<double>(untouched) / shots, share, 0.01) << metres;
    }
}

TEST(Goalie, HeKeepsToHisArcAndTrailsThePuckByHisReactionTime) {
    Scrimmage game = against(GoalieLevel::Pro);
    game.rules.goalie_skill.away.anticipation = 0;
    game.rules.skating.glide_braking = 0;
    game.place(0, {18, -8}, {0, 6}).facing = pi / 2;
    game.give_puck(0);
    game.run_seconds(1.5);
    const Vec2 delayed =
        game.world.puck.position - Vec2{0, 6} * game.rules.goalie_skill.away.reaction_seconds;
    const Vec2 stance = goal + unit(delayed - goal) * game.rules.goalie.arc_radius;
    EXPECT_LT(distance(game.world.goalies.away.position, stance), 0.02);

    game.world.skaters[0].position = {24, -8};
    for (int tick = 0; tick < 30; ++tick) {
        const Vec2 before = game.world.goalies.away.position;
        game.run_ticks(1);
        const Vec2 after = game.world.goalies.away.position;
        ASSERT_LT(distance(before, after), game.rules.goalie.speed * tick_seconds + 0.004);
        ASSERT_NEAR(distance(after, goal), game.rules.goalie.arc_radius, 0.003);
    }
}

TEST(Goalie, HisReadComesAfterHisReactionWithTheErrorOfHisLevel) {
    const double rookie = make_rules({.goalies = {GoalieLevel::Rookie}}).goalie_skill.home.read_sigma;
    EXPECT_GT(rookie, 0.10);
    for (const auto& [level, sigma] :
         {std::pair{GoalieLevel::Rookie, rookie}, {GoalieLevel::Pro, 0.10}, {GoalieLevel::Elite, 0.05}}) {
        Sample error;
        for (int seed = 0; seed < 1000; ++seed) {
            Scrimmage game = against(level, RuleSet::Classic, seed);
            game.rules.stick.wrist_spread = 0;
            shoot(game, {10, 0}, goal);
            ASSERT_NEAR(seconds_until_read(game), game.rules.goalie_skill.away.reaction_seconds,
                        tick_seconds / 2);
            error.add(game.world.goalies.away.read_error);
        }
        EXPECT_NEAR(error.mean(), 0, sigma * 0.1) << name_of(level);
        EXPECT_NEAR(error.sigma(), sigma, sigma * 0.07) << name_of(level);
    }
}

TEST(Goalie, TheBoardsCostHimATenthOfASecondOnHisOldReadAndHalfAsMuchErrorAgain) {
    for (const auto& [level, sigma] : {std::pair{GoalieLevel::Pro, 0.15}, {GoalieLevel::Elite, 0.075}}) {
        Sample error;
        for (int seed = 0; seed < 1000; ++seed) {
            Scrimmage game = against(level, seed % 2 == 0 ? RuleSet::Classic : RuleSet::Aerial, seed);
            const Goalie& goalie = game.world.goalies.away;
            game.inputs[0].set(Button::Bank);
            shoot(game, {8, 6}, goal);
            ASSERT_TRUE(game.run_until(EventKind::Boards));
            ASSERT_EQ(game.count(EventKind::ReRead), 1);

            const Goalie old = goalie;
            const int delay = to_ticks(game.rules.goalie_skill.away.reaction_seconds + 0.1);
            game.run_ticks(delay - 1);
            ASSERT_EQ(goalie.read, old.read);
            ASSERT_EQ(goalie.committed, old.committed);
            ASSERT_EQ(seconds_until_read(game), tick_seconds);
            ASSERT_TRUE(goalie.committed);
            error.add(goalie.read_error);
        }
        EXPECT_NEAR(error.mean(), 0, sigma * 0.1) << name_of(level);
        EXPECT_NEAR(error.sigma(), sigma, sigma * 0.07) << name_of(level);
    }
}

TEST(Goalie, AnAerialReboundHasTheMeanAndSpreadOfItsFormula) {
    Sample scatter;
    Sample pop;
    for (int seed = 0; seed < 3000; ++seed) {
        Scrimmage game = against(GoalieLevel::Pro, RuleSet::Aerial, seed);
        game.slide_puck({20, 0}, {});
        const Vec2 goalie = game.world.goalies.away.position;
        game.world.puck = {
            .position = goalie + Vec2{-0.2, 0.4}, .velocity = {30, 4}, .height = 0.2, .climb = -3};
        game.rules.goalie.speed = 0;
        PuckTrace trace;
        step(game.world, {}, game.rules, &trace);
        const Contact& save = trace.contacts.at(0);
        ASSERT_EQ(save.surface, Surface::Pads);
        ASSERT_NEAR(save.after.velocity.x, -0.22 * save.before.velocity.x, 1e-9);
        scatter.add(save.after.velocity.y - 0.2 * save.before.velocity.y -
                    3 * (save.before.position.y - goalie.y));
        const double extra = save.after.climb - 0.2 * std::abs(save.before.climb) - 1.2;
        ASSERT_TRUE(extra >= 0 && extra <= 1.5) << extra;
        pop.add(extra);
    }
    EXPECT_NEAR(scatter.mean(), 0, 0.07);
    EXPECT_NEAR(scatter.sigma(), 1.2, 0.05);
    EXPECT_NEAR(pop.mean(), 0.75, 0.025);
    EXPECT_NEAR(pop.sigma(), 1.5 / std::sqrt(12), 0.015);
}

class Banks : public testing::TestWithParam<RuleSet> {
protected:
    Scrimmage carrying_anywhere(Vec2 velocity) {
        MatchSettings settings = Scrimmage::no_goalies(GetParam());
        settings.ice = static_cast<Ice>(dice.bits() % 3);
        Scrimmage game{settings};
        game.place(0, anywhere(), velocity).facing = dice.between(-pi, pi);
        game.give_puck(0);
        game.inputs[0].set(Button::Bank);
        game.run_ticks(2);
        return game;
    }

    Vec2 anywhere() {
        return inside_boards({}, {dice.between(-24, 24), dice.between(-13, 13)}, skater_radius);
    }

    struct Path {
        std::optional<Vec2> contact;
        double miss = 100;  // the nearest that it came to the target after the boards
    };

    // Lets go of every button, and follows the puck with nobody left to touch it.
    static Path follow(Scrimmage& game, Button button, Vec2 target) {
        Path path;
        game.inputs[0].set(button, button == Button::Pass);
        game.run_ticks(swing_ticks);
        for (int tick = 0; tick < 600 && path.miss > 0.0005; ++tick) {
            Vec2 from = game.world.puck.position;
            const auto reach = [&](Vec2 to) {
                const Vec2 way = unit(to - from);
                const Vec2 nearest =
                    from + way * std::clamp(dot(target - from, way), 0.0, distance(from, to));
                if (path.contact) path.miss = std::min(path.miss, distance(nearest, target));
                from = to;
            };
            PuckTrace trace;
            for (const Event& event : step(game.world, game.inputs, game.rules, &trace)) {
                game.events.push_back(event);
            }
            game.world.skaters = {};
            game.world.possession.carrier.reset();
            for (const Contact& contact : trace.contacts) {
                reach(contact.before.position);
                if (path.contact) return path;
                if (contact.surface == Surface::Boards) path.contact = contact.before.position;
            }
            reach(game.world.puck.position);
        }
        return path;
    }

    Dice dice{31, 0, 0};
};

TEST_P(Banks, AShotFromAnywhereFollowsItsGuideToWithinTwoCentimetres) {
    int banks = 0;
    double worst = 0;
    for (int shot = 0; shot < 1000; ++shot) {
        const bool standing = shot % 2 == 0;
        Scrimmage game = carrying_anywhere(standing ? Vec2{} : direction(dice.between(-pi, pi)) * 7);
        game.inputs[0].set_aim({26, dice.between(-0.9, 0.9)});
        game.inputs[0].set(Button::Shoot);
        game.run_ticks(1 + static_cast<int>(dice.bits() % 50));
        const PuckPlan guide = plan_shot(game.world, game.rules, 0, game.inputs[0]);
        const Path path = follow(game, Button::Shoot, guide.target);
        if (!guide.bank_contact || std::ranges::none_of(game.events, &Event::bank)) continue;
        ++banks;
        worst = std::max(worst, path.miss);
        ASSERT_LT(path.miss, 0.02) << "shot " << shot;
        game.run_ticks(5);
        ASSERT_EQ(game.count(EventKind::Goal), 1) << "shot " << shot;
        // A skater on the move lets go a swing further on than the last guide that he saw.
        if (standing) {
            ASSERT_LT(distance(path.contact.value(), *guide.bank_contact), 0.02) << "shot " << shot;
        }
    }
    EXPECT_GT(banks, 750);
    RecordProperty("worst_miss_m", std::to_string(worst));
}

TEST_P(Banks, APassFromAnywhereToAnywhereArrivesWithinTwoCentimetres) {
    int banks = 0;
    double worst = 0;
    for (int pass = 0; pass < 1000; ++pass) {
        Scrimmage game = carrying_anywhere(direction(dice.between(-pi, pi)) * dice.between(0, 7));
        game.inputs[0].set_aim(anywhere());
        const PuckPlan guide = plan_pass(game.world, game.rules, 0, game.inputs[0]);
        const Path path = follow(game, Button::Pass, guide.target);
        if (!guide.bank_contact || std::ranges::none_of(game.events, &Event::bank)) continue;
        ++banks;
        worst = std::max(worst, path.miss);
        ASSERT_LT(path.miss, 0.02) << "pass " << pass;
    }
    EXPECT_GT(banks, 900);
    RecordProperty("worst_miss_m", std::to_string(worst));
}

TEST_P(Banks, APassGoesRoundADefenderToATeammateOnTheMove) {
    Scrimmage game{Scrimmage::no_goalies(GetParam())};
    game.rules.skating.glide_braking = 0;
    game.place(0, {-10, 8});
    game.place(5, {-5, 8});
    game.place(1, {0, 8}, {6, -1});
    game.give_puck(0);
    game.inputs[0].set_aim({0, 8});
    game.inputs[0].set(Button::Bank);
    const PuckPlan guide = plan_pass(game.world, game.rules, 0, game.inputs[0]);
    game.press(0, Button::Pass);
    EXPECT_EQ(game.run_until(EventKind::Reception).value().actor, 1);
    EXPECT_EQ(game.count(EventKind::Boards), 1);
    EXPECT_LT(distance(game.world.skaters[1].position, guide.target), 1);
}

TEST_P(Banks, WhereThereIsNoneThePlanSaysSoAndTheShotGoesDirect) {
    Scrimmage game{Scrimmage::no_goalies(GetParam())};
    game.inputs[0].set(Button::Bank);
    shoot(game, {23, 0}, goal);
    EXPECT_FALSE(game.last(EventKind::Shot).bank);
    EXPECT_TRUE(game.run_until(EventKind::Goal));
}

INSTANTIATE_TEST_SUITE_P(Rules, Banks, testing::Values(RuleSet::Classic, RuleSet::Aerial),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

}  // namespace
}  // namespace bankshot
