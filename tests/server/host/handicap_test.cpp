// How a room fits its matches to the people present: the teams, the rink, handicaps and the bots' ladder.
#include <gmock/gmock.h>

#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// A room without a network, in which the test decides the score.
class Group : public testing::Test {
protected:
    void open(const MatchSettings& settings, const RoomOptions& options = {}) {
        room.emplace(
            RoomConfig{.rules = {.rules = make_rules(settings)}, .options = options, .max_spectators = 9});
    }

    MemberId enter(PersonId key) {
        const MemberId id =
            room->lobby().admit({.id = ++peers_, .key = key}, {.seats = {{.name = "Player"}}});
        tick();
        return id;
    }

    // Everyone is at their controls, and stands still.
    void tick() {
        for (const auto& [id, member] : room->members()) {
            const InputBatch batch{.newest_tick = room->world().tick + 1, .seats = {{0, {Input{}}}}};
            if (member.connected) room->handle(id, batch, 0);
        }
        room->tick();
    }

    void reach(Phase phase) {
        for (int left = to_ticks(120); left > 0 && room->world().match.phase != phase; --left) tick();
        ASSERT_EQ(room->world().match.phase, phase);
        tick();
    }

    void start() {
        ASSERT_EQ(room->control().start(), std::nullopt);
        reach(Phase::Live);
    }

    [[nodiscard]] PerTeam<int> skaters() const {
        PerTeam<int> count;
        for (Slot slot = 0; slot < slot_count; ++slot)
            count[team_of(slot)] += room->world().skaters[slot].on_ice ? 1 : 0;
        return count;
    }
    [[nodiscard]] bool small() const { return on_small_rink(room->rules().match); }
    [[nodiscard]] int in_force(MemberId id) const {
        return room->world().controls[room->seating().find(id, 0).value()].handicap;
    }

    std::optional<Room> room;

private:
    PeerId peers_ = 0;
};

TEST_F(Group, TheTeamsAndTheRinkFitThePeopleWhoHaveCome) {
    open({});
    std::vector<std::pair<int, bool>> sizes;
    for (PersonId key = 1; key <= 9; ++key) {
        enter(key);
        EXPECT_EQ(skaters().home, skaters().away);
        sizes.emplace_back(skaters().home, small());
        for (const Skater& skater : room->world().skaters) {
            if (!skater.on_ice) continue;
            EXPECT_LT(std::abs(skater.position.x), room->rules().rink.goal_line());
        }
    }
    const auto size = [](int skaters, bool small_rink) { return std::pair{skaters, small_rink}; };
    EXPECT_THAT(sizes,
                ElementsAre(size(3, false), size(3, false), size(2, true), size(2, true), size(3, false),
                            size(3, false), size(4, false), size(4, false), size(5, false)));
}

TEST_F(Group, TheRinkChangesOnlyBetweenMatchesAndPutsOffNoStart) {
    open({.periods = 1, .period_seconds = 3, .overtime_seconds = 0});
    enter(1);
    enter(2);
    ASSERT_EQ(room->control().start(), std::nullopt);
    for (int ticks = 0; ticks < 60; ++ticks) tick();
    const std::int32_t ticks_left = room->world().match.phase_ticks;
    enter(3);
    EXPECT_TRUE(small());
    EXPECT_EQ(room->world().match.phase_ticks, ticks_left - 1);

    reach(Phase::Live);
    enter(4);
    enter(5);
    reach(Phase::Final);
    EXPECT_TRUE(small());
    reach(Phase::WarmUp);
    EXPECT_FALSE(small());
}

TEST_F(Group, ARinkThatWasChosenStays) {
    open({.team_size = 1, .rink = RinkSize::Full});
    enter(1);
    EXPECT_FALSE(small());
    open({.rink = RinkSize::Small});
    enter(1);
    EXPECT_TRUE(small());
}

TEST_F(Group, ADuelIsShortAndFirstToFiveAndTheNextPresetBringsTheOldLengthBack) {
    const MatchSettings usual{.periods = 2, .period_seconds = 300};
    open(usual);
    const MemberId ann = enter(1);
    room->handle(ann, OwnersCall::PresetDuel);
    tick();
    const MatchSettings& settings = room->rules().match;
    EXPECT_EQ(skaters(), (PerTeam<int>{1, 1}));
    EXPECT_TRUE(small());
    EXPECT_EQ(settings.score_limit, 5);
    EXPECT_EQ(settings.periods * settings.period_seconds, 240);

    room->handle(ann, OwnersCall::PresetDuel);
    room->handle(ann, OwnersCall::PresetStandard);
    tick();
    EXPECT_EQ(settings, usual);
}

TEST_F(Group, AHandicapThatIsSetDuringPlayWaitsForTheBreakEvenThroughARestart) {
    open({.period_seconds = 3});
    const MemberId ann = enter(1);
    const MemberId bob = enter(2);
    room->handle(ann, SetHandicap{bob, 0, 4});
    room->handle(bob, SetHandicap{bob, 0, 20});
    start();
    room->handle(ann, SetHandicap{bob, 0, 9});
    tick();
    EXPECT_EQ(in_force(bob), 4);

    room = Room::restore({}, room->save());
    for (const PersonId key : {PersonId{1}, PersonId{2}})
        ASSERT_TRUE(room->lobby().readmit({.key = key}, {.seats = {{.name = "Player"}}}));
    tick();
    EXPECT_EQ(in_force(bob), 4);
    reach(Phase::Intermission);
    EXPECT_EQ(in_force(bob), 9);
    EXPECT_DOUBLE_EQ(room->lobby().handicaps.rating_points().at(2), handicap_points(4));
}

TEST_F(Group, ANewcomerStartsInTheMiddleOnlyWhereResultsWillMoveThem) {
    open({});
    EXPECT_EQ(in_force(enter(1)), first_handicap);
    open({.handicaps = HandicapMode::Manual});
    EXPECT_EQ(in_force(enter(1)), 0);
}

TEST_F(Group, AHandicapFollowsItsPersonToTheOtherTeamAndOutlastsLeaving) {
    open({});
    const MemberId ann = enter(1);
    const MemberId bob = enter(2);
    const Slot old_slot = room->seating().find(bob, 0).value();
    room->handle(ann, SetHandicap{bob, 0, 6});
    room->handle(ann, MoveSeat{bob, 0, Team::Home});
    tick();
    EXPECT_EQ(in_force(bob), 6);
    EXPECT_EQ(room->world().controls[old_slot].handicap, 0);
    room->lobby().remove(bob);
    EXPECT_EQ(in_force(enter(2)), 6);
}

TEST_F(Group, CupMatchesStartWithHandicapsOffAndFriendliesKeepTheirOwnSetting) {
    open({});
    const MemberId ann = enter(1);
    room->handle(ann, SetHandicap{ann, 0, 5});
    const auto mode_for = [this](FixtureId fixture) {
        room->control().set_fixture(fixture);
        tick();
        return room->rules().match.handicaps;
    };
    EXPECT_EQ(mode_for({1, 0}), HandicapMode::Off);
    EXPECT_EQ(in_force(ann), 0);
    EXPECT_EQ(room->world().bot_steps, PerTeam<std::int32_t>{});
    room->handle(ann, SetMatch{{.handicaps = HandicapMode::Manual}});
    room = Room::restore({}, room->save());
    EXPECT_EQ(mode_for({}), HandicapMode::Auto);
    EXPECT_EQ(mode_for({1, 1}), HandicapMode::Manual);
    EXPECT_EQ(mode_for({2, 0}), HandicapMode::Off);
    EXPECT_EQ(mode_for({}), HandicapMode::Auto);
    EXPECT_EQ(in_force(ann), 5);
}

// Ann plays and Bob stands still, on an empty rink.
class Mismatch : public testing::TestWithParam<HandicapMode> {
protected:
    [[nodiscard]] static ServerConfig config() {
        ServerConfig rink = empty_rink();
        rink.match.periods = 2;
        rink.match.period_seconds = 25;
        rink.match.handicaps = GetParam();
        return rink;
    }

    OnlineMatch match{config()};
    TestClient& ann = match.play("Ann");
    TestClient& bob = match.play("Bob");
};

TEST_P(Mismatch, OnlyAutoHelpsTheLoserAndOnlyAtABreak) {
    match.step_ms = 16;
    ASSERT_TRUE(match.core().administer("handicap Bob 2", match.now()).done);
    ASSERT_TRUE(match.core().administer("handicap Ann 0", match.now()).done);
    ann.play_like_a_bot(BotLevel::Hard);
    match.start();
    const auto level = [&] { return match.truth().controls[bob.slot()].handicap; };
    const int before = GetParam() == HandicapMode::Off ? 0 : 2;
    ASSERT_TRUE(match.run_until(
        [&] {
            if (match.truth().match.phase == Phase::Intermission) return true;
            EXPECT_EQ(level(), before);
            return false;
        },
        120));
    ASSERT_GE(match.truth().match.score[team_of(ann.slot())], 2);
    match.run_seconds(1);
    if (GetParam() != HandicapMode::Auto) {
        EXPECT_EQ(level(), before);
        return;
    }
    EXPECT_GT(level(), before);
    EXPECT_EQ(match.truth().controls[ann.slot()].handicap, 0);
    EXPECT_EQ(ann.room().players.at(1).handicap, level());
    EXPECT_EQ(ann.session->mismatches(), 0);
}

INSTANTIATE_TEST_SUITE_P(Handicaps, Mismatch,
                         testing::Values(HandicapMode::Auto, HandicapMode::Manual, HandicapMode::Off));

TEST(HandicapCommand, SetsALevelThatEveryoneSeesAndRefusesWhatIsNoLevel) {
    OnlineMatch match{empty_rink()};
    match.step_ms = 16;
    const TestClient& family = match.join({.seats = {{0, "Ann"}, {1, "Big Bob"}}});
    match.join({.name = "Cy"});
    const auto run = [&](const std::string& line) { return match.core().administer(line, match.now()); };
    EXPECT_THAT(run("handicap \"Big Bob\" 7").lines, ElementsAre("'Big Bob' has a handicap of 7."));
    EXPECT_TRUE(run("handicap cy " + std::to_string(max_handicap)).done);
    for (const std::string level : {"-1", "1.5", "much", "3 4", "99999999999999999999"})
        EXPECT_THAT(run("handicap Ann " + level).lines, ElementsAre(HasSubstr("a whole number from 0 to")))
            << level;
    EXPECT_FALSE(run("handicap Ann " + std::to_string(max_handicap + 1)).done);
    EXPECT_THAT(run("handicap Ann").lines, ElementsAre("Usage: handicap WHO LEVEL"));
    EXPECT_THAT(run("handicap Nobody 1").lines, ElementsAre(HasSubstr("Nobody here is")));

    match.start();
    EXPECT_THAT(run("handicap Ann 3").lines, ElementsAre("'Ann' has a handicap of 3 from the next break."));
    EXPECT_THAT(run("list").lines.at(1),
                testing::EndsWith(": playing, owner, handicap 10 (3 from the next break) and 7, enet"));
    match.run_seconds(0.2);
    EXPECT_EQ(family.room().players.at(0).handicap, first_handicap);
    EXPECT_EQ(family.room().players.at(0).next_handicap, 3);
    EXPECT_EQ(family.room().players.at(1).handicap, 7);
    EXPECT_EQ(family.session->spectator_list().spectators.at(0).handicap, max_handicap);
}

TEST_F(Group, BotsWithNoPeopleGoDownAStepWhenTheyWinAndKeepItThroughAMatch) {
    open({.goalies = {GoalieLevel::None, GoalieLevel::None},
          .bots = {BotLevel::None, BotLevel::Auto},
          .score_limit = 1},
         {.people_at_home = true});
    enter(1);
    start();
    EXPECT_EQ(room->world().bot_steps, (PerTeam<std::int32_t>{0, first_bot_step}));
    reach(Phase::Final);
    ASSERT_EQ(room->world().match.score, (PerTeam<std::int32_t>{0, 1}));
    EXPECT_EQ(room->world().bot_steps.away, first_bot_step - 1);

    start();
    room->lobby().handicaps.recall(2, {.bot_step = first_bot_step + 5});
    enter(2);
    EXPECT_EQ(room->world().bot_steps.away, first_bot_step - 1);
    room->control().return_to_warm_up();
    tick();
    EXPECT_EQ(room->world().bot_steps.away, first_bot_step + 2) << "the mean of the two people's";
}

TEST_F(Group, BotsWithAPersonOrALevelOfTheirOwnAreOnNoLadder) {
    open({});
    enter(1);
    enter(2);
    EXPECT_EQ(room->world().bot_steps, PerTeam<std::int32_t>{});
    open({.bots = {BotLevel::Normal, BotLevel::Normal}});
    enter(1);
    EXPECT_EQ(room->world().bot_steps, PerTeam<std::int32_t>{});
}

}  // namespace
}  // namespace bankshot
