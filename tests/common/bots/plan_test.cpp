#include <algorithm>
#include <cstdio>

#include <gtest/gtest.h>

#include "common/bots/goals_against.hpp"
#include "tests/support/scripted_person.hpp"

// Simple plans that a person could follow for a whole match. None may spoil the game.
namespace bankshot {
namespace {

constexpr double max_wins = 0.55;
const Plan long_bank{
    .shoots_from = {-5, 11.5}, .leeway = 5, .wind_up_seconds = 0.85, .bank = true, .near_post = true};
const Plan camper{.shoots_from = {23, 2}, .leeway = 6, .camps_at = Vec2{23.5, 2}};

class LongPlans : public testing::TestWithParam<RuleSet> {};

TEST_P(LongPlans, NobodyKeepsThePuckForTwentySeconds) {
    for (const WithPuck circling : {WithPuck::CircleOwnNet, WithPuck::CircleTheirNet}) {
        const Plan plan{.with_puck = circling};
        MatchSettings settings{.rule_set = GetParam(), .periods = 1, .overtime_seconds = 0};
        const double in_a_team = play_plan(plan, settings, 100).longest_hold_seconds;
        settings.team_size = 1;
        settings.bots.away = BotLevel::Hard;
        const double in_a_duel = play_plan(plan, settings, 100).longest_hold_seconds;
        const double against_a_person = play_plan(plan, settings, 100, 1, Plan{}).longest_hold_seconds;
        const double longest = std::max({in_a_team, in_a_duel, against_a_person});
        std::printf("circling: keeps it %.1f s at most\n", longest);
        EXPECT_LT(longest, 20);
    }
}

TEST_P(LongPlans, WithoutTheTimerOneCheckerIsNotEnoughAndTwoAre) {
    const Plan plan{.with_puck = WithPuck::CircleOwnNet};
    MatchSettings settings{.rule_set = GetParam(), .periods = 1, .overtime_seconds = 0, .timers = false};
    EXPECT_LT(play_plan(plan, settings, 10).longest_hold_seconds, 90);
    settings.team_size = 1;
    EXPECT_GT(play_plan(plan, settings, 10).longest_hold_seconds, 170);
}

TEST_P(LongPlans, ALongBankIsALongShot) {
    const PlanRecord record = play_plan(long_bank, {.rule_set = GetParam()}, 100);
    std::printf("long bank: wins %.0f%%, %.1f goals\n", 100 * record.win_share(), record.goals_a_match());
    EXPECT_LE(record.win_share(), max_wins);
}

TEST_P(LongPlans, CampingLoses) {
    const MatchSettings settings{.rule_set = GetParam(),
                                 .goalies = {GoalieLevel::Elite, GoalieLevel::Elite},
                                 .bots = {BotLevel::Hard, BotLevel::Hard}};
    for (const bool minds_timer : {false, true}) {
        Plan plan = camper;
        plan.minds_camp_timer = minds_timer;
        const PlanRecord record = play_plan(plan, settings, 100);
        std::printf("camping: wins %.0f%%, %.1f goals\n", 100 * record.win_share(), record.goals_a_match());
        EXPECT_LE(record.goals_a_match(), 1.5);
        EXPECT_LE(record.win_share(), 0.35);
    }
}

TEST_P(LongPlans, TimingWinsTheDraw) {
    const MatchSettings settings{.rule_set = GetParam(),
                                 .periods = 9,
                                 .period_seconds = 1,
                                 .overtime_seconds = 0,
                                 .bots = {BotLevel::Hard, BotLevel::Hard}};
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
            record =
                play_plan(plan, {.rule_set = GetParam()}, matches, static_cast<std::uint32_t>(100 * matches));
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

INSTANTIATE_TEST_SUITE_P(Long, LongPlans, testing::Values(RuleSet::Classic, RuleSet::Aerial),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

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
