#include <algorithm>
#include <cstdio>
#include <vector>

#include <gtest/gtest.h>

#include "common/bots/keyboard_bot.hpp"
#include "common/physics/dice.hpp"
#include "tests/support/scrimmage.hpp"

// Scripted attackers with nobody but the goalie to beat. Each repeats one move with a machine's timing.
namespace bankshot {
namespace {

constexpr double too_reliable = 0.8;

enum class Finish : std::uint8_t { Shot, CarryOn, OneTimer };

struct Stride {
    Vec2 steer;
    double seconds = 0;
};

struct Trick {
    Vec2 start;  // from the middle of the goal line, as is `teammate`
    std::array<Stride, 3> strides;
    Finish finish = Finish::Shot;
    Vec2 teammate;
    double aim_across = 0;
    int wind_up_ticks = 2;
    bool sprint = false;
    bool lift = false;
    bool bank = false;
    RinkSize rink = RinkSize::Full;
    bool by_hand = false;  // by the sharp person of people.hpp, and not with a machine's timing
    bool aims_at_open_post = false;
    double shoots_against_lean = 0;  // within this many metres, in place of the rest of the move
};

bool scores(const Trick& trick, RuleSet rule_set, std::uint32_t seed) {
    constexpr std::size_t reaction_ticks = 9;
    Scrimmage game{{.rule_set = rule_set, .rink = trick.rink}, seed};
    // The goalie's spells may change at any point of the move.
    Dice hand{~seed, 0, 0};
    game.world.tick = static_cast<Tick>(hand.bits());
    const Vec2 goal = game.rules.rink.goal_centre(1);
    const Vec2 start = inside_boards(game.rules.rink, goal + trick.start, 1);
    const Slot shooter = trick.finish == Finish::OneTimer ? 1 : 0;
    game.place(shooter, goal + trick.teammate);
    game.place(0, start);
    game.give_puck(0);
    game.slide_puck(start, {});
    game.world.possession.carrier = 0;
    game.inputs[0].set(Button::Sprint, trick.sprint);
    Input& shot = game.inputs[shooter];
    const Vec2 aim = goal + Vec2{0, trick.by_hand ? hand.normal(0.08) : 0};
    shot.set_aim(aim + Vec2{0, trick.aim_across});
    shot.set(Button::Lift, trick.lift);
    shot.set(Button::Bank, trick.bank);

    std::vector<Vec2> steering;
    for (const Stride& stride : trick.strides) {
        const double mistiming = trick.by_hand && stride.seconds > 0 ? hand.between(-0.05, 0.05) : 0;
        steering.insert(steering.end(), static_cast<std::size_t>(to_ticks(stride.seconds + mistiming)),
                        trick.by_hand ? nearest_keys(stride.steer) : stride.steer);
    }
    std::vector<Goalie> goalies(reaction_ticks, game.world.goalies.away);
    int ticks_left = static_cast<int>(steering.size());
    for (std::size_t tick = 0; ticks_left > 0; ++tick) {
        const Goalie seen = goalies[tick];
        const Vec2 puck = game.world.puck.position;
        const double across = std::abs(trick.aim_across);
        if (std::abs(seen.lean) > 0.9 && within(puck, goal, trick.shoots_against_lean)) {
            ticks_left = std::min(ticks_left, 2);
            shot.set_aim(aim - Vec2{0, sign_of(seen.lean) * 0.75});
        } else if (trick.aims_at_open_post) {
            shot.set_aim(aim - Vec2{0, sign_of(cross(goal - puck, seen.position - puck)) * across});
        }
        game.inputs[0].set_steer(steering[tick]);
        shot.set(Button::Shoot, ticks_left-- <= trick.wind_up_ticks && trick.finish != Finish::CarryOn);
        game.run_ticks(1);
        goalies.push_back(game.world.goalies.away);
    }
    game.inputs[0].set(Button::Shoot, false);
    game.inputs[0].set(Button::Pass, trick.finish == Finish::OneTimer);
    for (int tick = 0; tick < to_ticks(1.8) && game.world.match.score.home == 0 && !game.world.puck_frozen();
         ++tick)
        game.run_ticks(1);
    return game.world.match.score.home > 0;
}

double success_of(const Trick& trick, RuleSet rule_set, std::uint32_t tries, std::uint32_t first_seed = 0) {
    double goals = 0;
    for (std::uint32_t seed = 0; seed < tries; ++seed)
        goals += scores(trick, rule_set, first_seed + seed) ? 1 : 0;
    return goals / tries;
}

class Tricks : public testing::TestWithParam<RuleSet> {};

TEST_P(Tricks, ShovingTheGoalieNeverScores) {
    for (const double across : {-2.0, -0.8, 0.0, 0.8, 2.0}) {
        const Vec2 start{-6, across * 3};
        const Stride charge{unit(Vec2{0, across / 3} - start), 1};
        EXPECT_EQ(
            success_of(
                {.start = start, .strides = {charge, charge}, .finish = Finish::CarryOn, .sprint = true},
                GetParam(), 5),
            0)
            << across;
    }
}

TEST_P(Tricks, SkatingAcrossTheCreaseScoresOftenButNotAlways) {
    const Trick cut{.start = {-2.6, -7}, .strides = {{{{0, 1}, 1.25}}}, .aim_across = 0.7};
    const double success = success_of(cut, GetParam(), 60);
    EXPECT_GT(success, 0.25);
    EXPECT_LT(success, too_reliable);
}

TEST_P(Tricks, APassAcrossTheCreaseScoresOftenButNotAlways) {
    const Trick tap_in{.start = {-2.5, -5},
                       .strides = {{{{}, 0.5}}},
                       .finish = Finish::OneTimer,
                       .teammate = {-2.5, 2},
                       .aim_across = 0.6};
    const double success = success_of(tap_in, GetParam(), 60);
    EXPECT_GT(success, 0.25);
    EXPECT_LT(success, too_reliable);
}

TEST_P(Tricks, AWellPlacedShotFromTheSlotHasAChance) {
    const Trick corner{.start = {-8, 0}, .strides = {{{{}, 0.5}}}, .aim_across = 0.8};
    const double success = success_of(corner, GetParam(), 100);
    EXPECT_GT(success, 0.02);
    EXPECT_LT(success, 0.3);
}

enum class Family : std::uint8_t { OneSpot, Bank, Deke, WrapAround, WalkIn, OneTimer };
constexpr std::array family_names{"one spot", "bank", "deke", "wrap-around", "walk-in", "one-timer"};

Trick invent(Family family, RuleSet rule_set, Dice& dice) {
    const auto near_net = [&] { return direction(dice.between(0.4, 1.6) * pi) * dice.between(2, 13); };
    Trick trick{.start = near_net(),
                .teammate = direction(dice.between(0.55, 1.45) * pi) * dice.between(2, 9),
                .aim_across = (dice.chance(0.5) ? 1 : -1) * dice.between(0.3, 0.85),
                .wind_up_ticks = dice.chance(0.5) ? 2 : static_cast<int>(dice.between(10, 50)),
                .sprint = dice.chance(0.5),
                .lift = rule_set == RuleSet::Aerial && dice.chance(0.5),
                .bank = family == Family::Bank};
    if (family == Family::Bank) trick.start = {dice.between(-30, -5), dice.between(-11, 11)};
    if (family == Family::WalkIn) trick.finish = Finish::CarryOn;
    if (family == Family::OneTimer) trick.finish = Finish::OneTimer;

    const bool skates = family == Family::Deke || family == Family::WalkIn;
    Vec2 way = rotated(unit(Vec2{-2, 0} - trick.start), dice.between(-0.6, 0.6));
    for (Stride& stride : trick.strides) {
        stride = {skates ? way : Vec2{}, dice.between(0.2, 0.8)};
        way = rotated(way, dice.between(-2, 2));
    }
    if (family == Family::WrapAround) {
        const double side = dice.chance(0.5) ? 1 : -1;
        trick.start = {dice.between(1.7, 3), -side * dice.between(0, 3)};
        trick.strides[0].steer = direction(side * dice.between(0.5, 0.65) * pi);
        trick.strides[1].steer = direction(side * dice.between(0.9, 1.3) * pi);
        trick.strides[2].steer = direction(side * dice.between(1.2, 1.8) * pi);
    }
    return trick;
}

// The best of so many inventions, and its success on fresh seeds, so that a lucky run is not taken for a sure
// thing.
template <typename Invent>
std::pair<double, Trick> hunt(RuleSet rule_set, int inventions, std::size_t finalists, Invent next) {
    std::vector<std::pair<double, Trick>> promising;
    for (int invention = 0; invention < inventions; ++invention) {
        const Trick trick = next();
        if (success_of(trick, rule_set, 3) > 0)
            promising.emplace_back(success_of(trick, rule_set, 20, 100), trick);
    }
    std::ranges::stable_sort(promising, std::greater{}, &std::pair<double, Trick>::first);
    promising.resize(std::min(promising.size(), finalists));
    std::pair<double, Trick> best;
    for (const auto& [first_success, trick] : promising) {
        const double success = success_of(trick, rule_set, 200, 1000);
        if (success > best.first) best = {success, trick};
    }
    return best;
}

class LongHunt : public testing::TestWithParam<RuleSet> {};

TEST_P(LongHunt, NoMoveScoresEveryTime) {
    for (const RinkSize rink : {RinkSize::Full, RinkSize::Small}) {
        Dice dice{1, 0, 0};
        for (std::size_t family = 0; family < family_names.size(); ++family) {
            // The nets and goalies are the same on both rinks, and only a bank meets the boards.
            const bool full = rink == RinkSize::Full;
            const int inventions = full || static_cast<Family>(family) == Family::Bank ? 1000 : 150;
            const auto [success, trick] = hunt(GetParam(), inventions, full ? 15 : 5, [&] {
                Trick next = invent(static_cast<Family>(family), GetParam(), dice);
                next.rink = rink;
                return next;
            });
            EXPECT_LT(success, too_reliable)
                << family_names[family] << " from " << trick.start.x << ", " << trick.start.y
                << (trick.lift ? ", lifted" : "") << ", teammate at " << trick.teammate.x << ", "
                << trick.teammate.y;
            std::printf("%s rink, best %s: %.0f%%\n", full ? "full" : "small", family_names[family],
                        100 * success);
        }
    }
}

TEST_P(LongHunt, APlacedShotIsWorthTakingBesideAPersonsBestMove) {
    Trick placed{.start = {-8.8, 0},
                 .strides = {{{{}, 0.6}}},
                 .aim_across = 0.78,
                 .by_hand = true,
                 .aims_at_open_post = true};
    const double shot = success_of(placed, GetParam(), 1000);
    placed.aims_at_open_post = false;
    std::printf("placed shot from 8 m: %.0f%% at the open post, %.0f%% at either\n", 100 * shot,
                100 * success_of(placed, GetParam(), 1000));
    EXPECT_GE(shot, 0.15);

    Dice dice{2, 0, 0};
    for (const Family family : {Family::OneSpot, Family::Bank, Family::Deke, Family::WrapAround}) {
        const Trick best = hunt(GetParam(), family == Family::Deke ? 600 : 200, 6, [&] {
                               Trick next = invent(family, GetParam(), dice);
                               next.by_hand = true;
                               next.aims_at_open_post = dice.chance(0.3);
                               next.shoots_against_lean = dice.chance(0.6) ? dice.between(3, 9) : 0;
                               return next;
                           }).second;
        const double success = success_of(best, GetParam(), 600, 5000);
        const char* name = family_names[static_cast<std::size_t>(family)];
        std::printf("by hand, best %s: %.0f%%\n", name, 100 * success);
        EXPECT_LE(success, 2.5 * shot) << name;
    }
}

TEST_P(LongHunt, ABankIsBestFromTheZone) {
    // Of full slap banks at either post, from so far out and anywhere across the rink.
    const auto best_from = [](std::initializer_list<double> distances) {
        double best = 0;
        for (const double distance : distances) {
            for (const double across : {1.0, 4.0, 7.0, 10.0, 12.0}) {
                for (const double post : {-0.75, 0.75}) {
                    const Trick bank{.start = {-distance, across},
                                     .strides = {{{{}, 1}}},
                                     .aim_across = post,
                                     .wind_up_ticks = 50,
                                     .bank = true};
                    best = std::max(best, success_of(bank, GetParam(), 200));
                }
            }
        }
        return best;
    };
    const double zone = best_from({9, 12, 15, 18});
    const double own_half = best_from({27, 30, 33, 36});
    std::printf("full slap bank: %.0f%% from the zone, %.0f%% from his own half\n", 100 * zone,
                100 * own_half);
    EXPECT_GT(zone, 0.25);
    EXPECT_LT(own_half, zone / 2);
}

const auto rule_sets = testing::Values(RuleSet::Classic, RuleSet::Aerial);
const auto by_name = [](const auto& test) { return std::string{name_of(test.param)}; };
INSTANTIATE_TEST_SUITE_P(Both, Tricks, rule_sets, by_name);
INSTANTIATE_TEST_SUITE_P(Long, LongHunt, rule_sets, by_name);

}  // namespace
}  // namespace bankshot
