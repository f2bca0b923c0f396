#include "common/game/scoresheet.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "common/bots/bot_match.hpp"
#include "common/game/referee.hpp"
#include "common/replay/box_score.hpp"
#include "common/wire/scoresheet.hpp"

namespace bankshot {
namespace {

// Calls the plays by hand, in live play at 3 a side.
class ScoresheetTest : public testing::Test {
protected:
    ScoresheetTest() {
        world.match.phase = Phase::Live;
        world.match.clock_ticks = 1;
    }

    void play(EventKind kind, Slot actor, Vec2 position = {}, double speed = 20) {
        keeper.watch(
            world,
            {{.kind = kind, .position = position, .speed = speed, .team = team_of(actor), .actor = actor}},
            names);
    }

    void score(Slot scorer, std::optional<Slot> assist = {}) {
        world.match.last_goal = {.team = team_of(scorer), .scorer = scorer, .assists = {assist}};
        play(EventKind::Goal, scorer);
    }

    [[nodiscard]] SkaterLine line(const std::string& name) const {
        const auto found = std::ranges::find(sheet.skaters, name, &SkaterLine::name);
        return found == sheet.skaters.end() ? SkaterLine{.goals = -1} : *found;
    }

    World world = make_world(make_rules(), 1, 3);
    SlotNames names{"Ann", "Bo"};
    Scorekeeper keeper;
    const Scoresheet& sheet = keeper.sheet();
};

Scoresheet received(Scoresheet sheet, const std::vector<Bytes>& parts) {
    for (const Bytes& part : parts) {
        EXPECT_LE(part.size(), max_scoresheet_part_bytes);
        EXPECT_TRUE(apply_change(sheet, part));
    }
    return sheet;
}

TEST_F(ScoresheetTest, AGoalIsListedWithItsTimeAndAssist) {
    world.match.period = 2;
    world.match.clock_ticks = to_ticks(83.5);
    play(EventKind::Shot, 0, {-20, 3}, 30);
    score(0, 1);
    ASSERT_EQ(sheet.goals.size(), 1U);
    EXPECT_EQ(sheet.goals[0].period, 2);
    EXPECT_EQ(minutes_and_seconds(sheet.goals[0].clock_seconds), "1:23");
    EXPECT_EQ(scorer_of(sheet.goals[0], sheet), "Ann");
    EXPECT_EQ(assists_of(sheet.goals[0], sheet), "Bo");
    EXPECT_EQ(km_per_hour(sheet.teams.home.fastest_shot), 108);
    EXPECT_EQ(goalie_line(sheet, Team::Away).goals_against, 1);
    // The ends have changed, and the map has not.
    EXPECT_EQ(sheet.shots, (std::vector{MappedShot{200, -30, Team::Home, ShotResult::Scored}}));
}

TEST_F(ScoresheetTest, ALineSurvivesABotsCoverAndAChangeOfTeam) {
    score(0);
    names[0].clear();
    play(EventKind::Reception, 0);
    score(0);
    names[6] = "Ann";
    score(6);
    EXPECT_EQ(line("Ann").goals, 2);
    EXPECT_EQ(line("Ann").team(), Team::Away);
    EXPECT_EQ(scorer_of(sheet.goals[1], sheet), "Rivet (bot)");
    EXPECT_EQ(line("Bo").plus_minus, 1);
}

TEST_F(ScoresheetTest, AShotThatGoesInAfterItsShooterDroppedIsStillHis) {
    play(EventKind::Shot, 0);
    names[0].clear();
    score(0);
    EXPECT_EQ(line("Ann").goals, 1);
}

TEST_F(ScoresheetTest, WarmUpCountsForNothingAndTheNextMatchStartsClean) {
    score(0);
    play(EventKind::MatchEnd, 0);
    const Scoresheet last = sheet;
    begin_warm_up(world, make_rules());
    score(1);
    EXPECT_EQ(sheet, last);
    begin_match(world, make_rules());
    EXPECT_TRUE(keeper.watch(world, {}, names));
    EXPECT_FALSE(sheet.final);
    EXPECT_TRUE(sheet.goals.empty());
    EXPECT_EQ(received(last, encode_changes(last, sheet)), sheet);
}

TEST_F(ScoresheetTest, AGoalieWhoStopsEverythingIsFirstStar) {
    score(0, 1);
    for (int shot = 0; shot < 12; ++shot)
        keeper.watch(world, {{.kind = EventKind::Save, .team = Team::Home}}, names);
    const auto stars = stars_in_words(sheet);
    ASSERT_EQ(stars.size(), 3U);
    EXPECT_EQ(stars[0].feat, "12 of 12 saved");
    EXPECT_EQ(stars[1].name, "Ann");
    EXPECT_EQ(stars[2].name, "Bo");
}

TEST_F(ScoresheetTest, AnEndlessMatchStaysSmallAndReachesALateJoiner) {
    for (int round = 0; round < 1000; ++round) {
        names[0] = std::string(15, 'x') + "𝔸𝔸𝔸𝔸" + std::to_string(round);
        const Scoresheet before = sheet;
        play(EventKind::Shot, 0, {round % 25 * 1.0, 1});
        score(0, 1);
        if (round % 50 == 0) {
            ASSERT_EQ(received(before, encode_changes(before, sheet)), sheet);
        }
    }
    EXPECT_EQ(sheet.teams.home.goals, 1000);
    EXPECT_LE(sheet.skaters.size(), max_skater_lines);
    EXPECT_EQ(sheet.goals.size(), max_listed_goals);
    EXPECT_EQ(sheet.shots.size(), max_mapped_shots);
    EXPECT_EQ(received({}, encode_changes({}, sheet)), sheet);
}

TEST_F(ScoresheetTest, AHostileServerCannotLeaveABadIndexOrName) {
    play(EventKind::Shot, 0);
    score(0, 1);
    Scoresheet bad = sheet;
    bad.goals[0].scorer = 40;
    Scoresheet kept;
    EXPECT_FALSE(apply_change(kept, encode_changes({}, bad).at(0)));
    bad = sheet;
    bad.skaters[0].name = "\xff";
    EXPECT_FALSE(apply_change(kept, encode_changes({}, bad).at(0)));
    EXPECT_EQ(kept, Scoresheet{});

    const Bytes sound = encode_changes({}, sheet).at(0);
    for (std::size_t place = 0; place < sound.size(); ++place) {
        for (const int byte : {0, 1, 9, 47, 127, 255}) {
            Bytes part = sound;
            part[place] = static_cast<std::uint8_t>(byte);
            if (!apply_change(kept, part)) continue;
            for (const ListedGoal& goal : kept.goals)
                ASSERT_LT(goal.scorer.value_or(0), std::max<std::size_t>(kept.skaters.size(), 1));
            for (const SkaterLine& entry : kept.skaters) ASSERT_LT(entry.slot, slot_count);
        }
    }
}

TEST(LongScoresheet, AgreesWithTheRefereeAndWithItsCopyThroughWholeMatches) {
    for (const RuleSet rule_set : {RuleSet::Classic, RuleSet::Aerial}) {
        BotMatch match{{.rule_set = rule_set, .team_size = 5}, 3};
        Scorekeeper keeper;
        Scoresheet sent;
        Scoresheet copy;
        int saves = 0;
        while (!match.over()) {
            const Events events = match.advance();
            saves += static_cast<int>(std::ranges::count(events, EventKind::Save, &Event::kind));
            if (!keeper.watch(match.world(), events, {"Ann"})) continue;
            copy = received(copy, encode_changes(sent, keeper.sheet()));
            sent = keeper.sheet();
        }
        const Scoresheet& sheet = keeper.sheet();
        EXPECT_EQ(copy, sheet);
        EXPECT_TRUE(sheet.final);
        EXPECT_EQ(sheet.teams.home.saves + sheet.teams.away.saves, saves);
        for (const Team team : both_teams) {
            SkaterLine sum;
            for (const SkaterLine& line : lines_of(sheet, team)) {
                sum.passes += line.passes;
                sum.hits += line.hits;
            }
            EXPECT_EQ(sheet.teams[team].goals, match.world().match.score[team]);
            EXPECT_EQ(sum.passes, sheet.teams[team].passes);
            EXPECT_EQ(sum.hits, sheet.teams[team].hits);
            EXPECT_GT(sheet.teams[team].possession_seconds, 60);
            EXPECT_GE(sheet.teams[team].attempts, sheet.shots_on_goal(team));
        }
    }
}

TEST(ShootoutSheet, IsListedByRoundHasNoPossessionAndTravelsWhole) {
    const MatchSettings shootout{.mode = GameMode::Shootout};
    const Scoresheet sheet{
        .skaters = {{.name = "Ann"}, {.name = "Bob", .slot = 5}},
        .goals = {{.clock_seconds = 18, .scorer = 0, .round = 2}},
        .attempts = {{Team::Home, 1, 0, false}, {Team::Away, 1, 1, false}, {Team::Home, 2, 0, true}}};
    const std::vector<ShootoutRound> rounds = shootout_by_round(sheet);
    ASSERT_EQ(rounds.size(), 2U);
    EXPECT_EQ(attempt_in_words(rounds[0].attempts.away.value(), sheet), "Bob missed");
    EXPECT_EQ(attempt_in_words(rounds[1].attempts.home.value(), sheet), "Ann scored");
    EXPECT_FALSE(rounds[1].attempts.away);
    EXPECT_EQ(when_scored(sheet.goals[0], shootout), "Round 2");
    EXPECT_EQ(when_scored({.clock_seconds = 18}, shootout), "Shootout") << "release 2 kept no rounds";
    EXPECT_EQ(when_scored({.clock_seconds = 18}, {}), "1st 0:18");
    for (const Scoresheet& either : {sheet, Scoresheet{}})
        EXPECT_EQ(std::ranges::count(team_figures(either, shootout), "Possession", &TeamFigure::label), 0);

    Scoresheet copy;
    for (const Bytes& part : encode_changes({}, sheet)) ASSERT_TRUE(apply_change(copy, part));
    EXPECT_EQ(copy, sheet);
    Scoresheet forged = sheet;
    forged.attempts[0].shooter = 2;
    EXPECT_FALSE(apply_change(copy, encode_changes(sheet, forged).at(0)));
}

}  // namespace
}  // namespace bankshot
