#include "common/game/handicap.hpp"

#include <gtest/gtest.h>

#include "common/game/lineup.hpp"
#include "common/game/referee.hpp"
#include "common/game/scoresheet.hpp"

namespace bankshot {
namespace {

// Slots 0 and 5 are people, each with two bots.
struct Rivals {
    Rivals(int home_level, int away_level) {
        for (Slot slot = 0; slot < slot_count; ++slot)
            world.skaters[slot].input.set(Button::Bot, !people[slot]);
        world.controls[0].handicap = home_level;
        world.controls[5].handicap = away_level;
    }

    GoalieSkill facing(Slot shooter) {
        world.possession.touches[0] = shooter;
        return goalie_skill(world, rules, opponent(team_of(shooter)));
    }

    // Both levels after a whole period in which the two people scored these.
    PerTeam<int> after(PerTeam<int> goals) {
        Scoresheet sheet{.skaters = {{.name = "Ann", .slot = 0}, {.name = "Bob", .slot = 5}}};
        sheet.goals.push_back({.team = Team::Home, .period = 1, .scorer = LineNumber{0}});
        world.match.period = 2;
        world.match.clock_ticks = to_ticks(180);
        for (const Team team : both_teams) {
            sheet.goals.insert(sheet.goals.end(), static_cast<std::size_t>(goals[team]),
                               {.team = team, .period = 2, .scorer = static_cast<LineNumber>(team)});
        }
        return {next_handicap(world, sheet, 0, people), next_handicap(world, sheet, 5, people)};
    }

    SlotSet people = SlotSet{}.set(0).set(5);
    Rules rules = make_rules();
    World world = make_world(rules, 1, usual_team_size);
};

TEST(Handicaps, LevelZeroChangesNothing) {
    Rivals rivals{0, 0};
    EXPECT_EQ(rivals.facing(0), rivals.rules.goalie_skill.away);
    EXPECT_EQ(bot_strength(rivals.world, rivals.rules, Team::Home), strength_of(BotLevel::Normal));
    EXPECT_EQ(handicap_points(0), 0);
}

TEST(Handicaps, EachLevelHelpsAtBothEndsOfTheRink) {
    for (int level = 1; level <= 12; ++level) {
        Rivals less{level - 1, 0};
        Rivals more{level, 0};
        EXPECT_GT(more.facing(0).read_sigma, less.facing(0).read_sigma) << level;
        EXPECT_LT(more.facing(5).read_sigma, less.facing(5).read_sigma) << level;
        EXPECT_EQ(more.facing(1), more.rules.goalie_skill.away) << "a teammate's shot gets no help";
        EXPECT_GT(bot_strength(more.world, more.rules, Team::Home),
                  bot_strength(less.world, less.rules, Team::Home));
        EXPECT_LT(bot_strength(more.world, more.rules, Team::Away),
                  bot_strength(less.world, less.rules, Team::Away));
    }
}

TEST(Handicaps, TheyFollowThePeriodThatHasJustEnded) {
    const auto [winner, loser] = Rivals{10, 10}.after({3, 0});
    EXPECT_LT(winner, 10);
    EXPECT_GT(loser, 10);
    EXPECT_EQ((Rivals{10, 10}.after({0, 0})), (PerTeam<int>{11, 11})) << "nobody scores";
    EXPECT_EQ((Rivals{10, 10}.after({4, 4})), (PerTeam<int>{8, 8})) << "everybody does";
    EXPECT_EQ((Rivals{1, max_handicap}.after({9, 0})), (PerTeam<int>{0, max_handicap}));
}

TEST(Handicaps, AShootoutMovesNone) {
    Rivals rivals{10, 10};
    rivals.world.match.stage = Stage::TieBreak;
    EXPECT_EQ(rivals.after({3, 0}), (PerTeam<int>{10, 10}));
}

TEST(Ladder, BotsStartEasyAndMoveOneStepWithEachResult) {
    Rivals rivals{0, 0};
    rivals.world.bot_steps.away = first_bot_step;
    EXPECT_EQ(bot_strength(rivals.world, rivals.rules, Team::Away), strength_of(BotLevel::Easy));
    EXPECT_EQ(next_bot_step(5, 9, 0), 6);
    EXPECT_EQ(next_bot_step(5, 2, 3), 4);
    EXPECT_EQ(next_bot_step(5, 2, 2), 5);
    EXPECT_EQ(next_bot_step(1, 0, 1), 1);
    EXPECT_EQ(next_bot_step(max_bot_step, 1, 0), max_bot_step);
}

TEST(Ladder, EachStepHasBetterBotsOrABetterGoalie) {
    Rivals lower{0, 0};
    Rivals higher{0, 0};
    for (int step = 2; step <= max_bot_step; ++step) {
        lower.world.bot_steps.away = step - 1;
        higher.world.bot_steps.away = step;
        const double bots = bot_strength(higher.world, higher.rules, Team::Away) -
                            bot_strength(lower.world, lower.rules, Team::Away);
        const double goalie = lower.facing(0).read_sigma - higher.facing(0).read_sigma;
        EXPECT_TRUE(bots >= 0 && goalie >= 0 && bots + goalie > 0) << step;
    }
}

TEST(TeamSize, ItFitsTheGroup) {
    EXPECT_EQ(team_size_for({}, {0, 0}), 3);
    EXPECT_EQ(team_size_for({}, {1, 1}), 3);
    EXPECT_EQ(team_size_for({}, {2, 1}), 2);
    EXPECT_EQ(team_size_for({}, {2, 2}), 2);
    EXPECT_EQ(team_size_for({}, {3, 4}), 4);
    EXPECT_EQ(team_size_for({}, {2, 0}), 3) << "against bots";
    EXPECT_EQ(team_size_for({}, {5, 0}), 5);
    EXPECT_EQ(team_size_for({.team_size = 4}, {2, 2}), 4);
    EXPECT_EQ(team_size_for({.rink = RinkSize::Full, .follow = false}, {2, 2}), 3) << "as in release 2";
}

}  // namespace
}  // namespace bankshot
