#include <algorithm>
#include <cstdio>

#include <gtest/gtest.h>

#include "common/bots/goals_against.hpp"
#include "tests/support/night.hpp"
#include "tests/support/scripted_person.hpp"

// Simple plans that a person could follow for a whole match. None may spoil the game.
namespace bankshot {
namespace {

constexpr double max_wins = 0.55;
const Plan long_bank{
    .shoots_from = {-5, 11.5}, .leeway = 5, .wind_up_seconds = 0.85, .bank = true, .near_post = true};
const Plan camper{.shoots_from = {23, 2}, .leeway = 6, .camps_at = Vec2{23.5, 2}};

struct PlanRules {
    RuleSet rule_set;
    RinkSize rink;
    bool follow;
};

class LongPlans : public testing::TestWithParam<PlanRules> {
protected:
    static MatchSettings settings_for(MatchSettings settings = {}) {
        settings.rule_set = GetParam().rule_set;
        settings.rink = GetParam().rink;
        settings.follow = GetParam().follow;
        return settings;
    }
    static int matches() { return matches_to_play(25); }
};

TEST_P(LongPlans, NobodyKeepsThePuckFromTheOtherSide) {
    for (const WithPuck circling : {WithPuck::CircleOwnNet, WithPuck::CircleTheirNet}) {
        const Plan plan{.with_puck = circling};
        const MatchSettings teams = settings_for({.periods = 1, .overtime_seconds = 0});
        MatchSettings duel = teams;
        duel.team_size = 1;
        duel.bots.away = BotLevel::Hard;
        double held = 0;
        double kept = 0;
        for (const PlanRecord& record :
             {play_plan(plan, duel, matches()), play_plan(plan, duel, matches(), 1, Plan{})}) {
            held = std::max(held, record.longest_hold_seconds);
            kept = std::max(kept, record.longest_kept_seconds);
        }
        held = std::max(held, play_plan(plan, teams, matches()).longest_hold_seconds);
        std::printf("circling: holds it %.1f s at most, and in a duel keeps it from the other for %.1f s\n",
                    held, kept);
        EXPECT_LT(held, 20);
        EXPECT_LT(kept, 30);
    }
}

TEST_P(LongPlans, WithoutTheTimerOneCheckerIsNotEnoughAndTwoAre) {
    const Plan plan{.with_puck = WithPuck::CircleOwnNet};
    MatchSettings settings = settings_for({.periods = 1, .overtime_seconds = 0, .timers = false});
    EXPECT_LT(play_plan(plan, settings, 10).longest_hold_seconds, 90);
    settings.team_size = 1;
    EXPECT_GT(play_plan(plan, settings, 10).longest_hold_seconds, 170);
}

TEST_P(LongPlans, ALongBankIsALongShot) {
    const PlanRecord record = play_plan(long_bank, settings_for(), matches());
    std::printf("long bank: wins %.0f%%, %.1f goals\n", 100 * record.win_share(), record.goals_a_match());
    EXPECT_LE(record.win_share(), max_wins);
}

TEST_P(LongPlans, CampingLoses) {
    const MatchSettings settings = settings_for(
        {.goalies = {GoalieLevel::Elite, GoalieLevel::Elite}, .bots = {BotLevel::Hard, BotLevel::Hard}});
    for (const bool minds_timer : {false, true}) {
        Plan plan = camper;
        plan.minds_camp_timer = minds_timer;
        const PlanRecord record = play_plan(plan, settings, matches());
        std::printf("camping: wins %.0f%%, %.1f goals\n", 100 * record.win_share(), record.goals_a_match());
        EXPECT_LE(record.goals_a_match(), 1.5);
        EXPECT_LE(record.win_share(), 0.35);
    }
}

TEST_P(LongPlans, TimingWinsTheDraw) {
    const MatchSettings settings = settings_for(
        {.periods = 9, .period_seconds = 1, .overtime_seconds = 0, .bots = {BotLevel::Hard, BotLevel::Hard}});
    for (const AtFaceoff habit : {AtFaceoff::Mash, AtFaceoff::Hold}) {
        for (const auto& other : {std::optional{Plan{}}, std::optional<Plan>{}}) {
            const auto [won, lost] = play_plan({.faceoff = habit}, settings, 12, 1, other).draws_won;
            EXPECT_GT(lost, 100);
            EXPECT_EQ(won, 0);
        }
    }
    const auto [won, lost] = play_plan({}, settings, 25).draws_won;
    std::printf("timing: wins %d draws from a hard bot, and loses %d\n", won, lost);
    EXPECT_NEAR(won, lost, 50) << "a person who times it is a match for a hard bot";
}

Plan invent_plan(Dice& dice) {
    const bool bank = dice.chance(0.5);
    Plan plan{
        .shoots_from = {bank ? dice.between(-8, 18) : dice.between(10, 23), dice.between(0, bank ? 12 : 7)},
        .leeway = dice.between(1.5, 4),
        .wind_up_seconds = dice.chance(bank ? 0.7 : 0.3) ? 0.85 : dice.between(0.05, 0.5),
        .bank = bank,
        .near_post = dice.chance(0.5)};
    if (dice.chance(0.3)) {
        plan.camps_at = {dice.between(17, 24), dice.between(0, 5)};
        plan.minds_camp_timer = dice.chance(0.7);
    }
    return plan;
}

// Each round plays the better quarter again, on fresh seeds and for longer.
TEST_P(LongPlans, ASearchFindsNoPlanThatWinsMostMatches) {
    Dice dice{1, 0, 0};
    std::vector<std::pair<PlanRecord, Plan>> field(64);
    for (auto& entry : field) entry.second = invent_plan(dice);
    const auto merit = [](const auto& entry) {
        return entry.first.win_share() + entry.first.goals_a_match() / 5;
    };
    for (const int matches : {1, 4, 25}) {
        if (matches > 1) field.resize(field.size() / 4);
        for (auto& [record, plan] : field)
            record = play_plan(plan, settings_for(), matches, static_cast<std::uint32_t>(100 * matches));
        std::ranges::stable_sort(field, std::greater{}, merit);
    }
    for (const auto& [record, plan] : field) {
        std::printf("%s from %.0f, %.0f%s: wins %.0f%%, %.1f goals\n", plan.bank ? "bank" : "shot",
                    plan.shoots_from.x, plan.shoots_from.y, plan.camps_at ? ", camping" : "",
                    100 * record.win_share(), record.goals_a_match());
        EXPECT_LE(record.win_share(), max_wins);
    }
    EXPECT_GT(field.front().first.goals_a_match(), 1) << "a search that finds nothing proves nothing";
}

INSTANTIATE_TEST_SUITE_P(Long, LongPlans,
                         testing::Values(PlanRules{RuleSet::Classic, RinkSize::Full, false},
                                         PlanRules{RuleSet::Aerial, RinkSize::Full, false},
                                         PlanRules{RuleSet::Classic, RinkSize::Full, true},
                                         PlanRules{RuleSet::Aerial, RinkSize::Full, true},
                                         PlanRules{RuleSet::Classic, RinkSize::Small, true},
                                         PlanRules{RuleSet::Aerial, RinkSize::Small, true}),
                         [](const auto& test) {
                             return std::string{name_of(test.param.rule_set)}
                                 .append("_")
                                 .append(name_of(test.param.rink))
                                 .append(test.param.follow ? "_follow" : "");
                         });

TEST(HardBots, NoticeOneScorerAtOnePlaceAfterTwoGoals) {
    GoalsAgainst memory;
    World world;
    const auto concede = [&](Slot scorer, Vec2 place) {
        world.skaters[scorer] = {.on_ice = true, .position = place, .no_touch_ticks = 5};
        world.possession = {.flight = Flight::Shot, .touches = {scorer}};
        memory.watch(world, Team::Away);
        ++world.match.score.home;
        world.match.last_goal = {.scorer = scorer};
        memory.watch(world, Team::Away);
    };
    concede(0, {12, 8});
    concede(1, {12, 8});
    concede(0, {23, 0});
    EXPECT_FALSE(memory.habit());
    concede(0, {13, -7});
    EXPECT_EQ(memory.habit().value().scorer, 0);
    memory.watch({}, Team::Away);
    EXPECT_FALSE(memory.habit()) << "a new match";
}

}  // namespace
}  // namespace bankshot
