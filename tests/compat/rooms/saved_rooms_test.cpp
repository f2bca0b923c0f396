// The three matches that release 2 saved as it stopped. Every figure here is one that it printed then.
#include <gmock/gmock.h>

#include "common/replay/replay.hpp"
#include "server/league/league.hpp"
#include "server/league/results.hpp"
#include "tests/online/online_match.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

using testing::ElementsAre;
using Score = PerTeam<std::int32_t>;

class ReleaseTwoRooms : public testing::Test {
protected:
    ReleaseTwoRooms() {
        std::filesystem::copy(BANKSHOT_RELEASE_2 "/server", folder.path,
                              std::filesystem::copy_options::recursive);
        // None of the saved matches has these settings, so each must bring its own.
        const ServerConfig config{.port = 27200, .data_dir = folder.path};
        league.emplace(config, log);
        league->set_origin("http://rink.example");
        match.identity = Identity::load_or_create(folder.path / "identity.key");
        match.end_server(OnlineMatch::Ending::Kill);
        match.start_server(config, false);
        match.core().set_league(*league);
        match.core().resume(config.port, match.now());
        match.step_ms = 16;
    }

    // With nothing but the code of their key.
    TestClient& come_back(const char* code, const Join& join) {
        match.next_person = PersonKey::from_code(code);
        return enter(join);
    }

    TestClient& enter(const Join& join) {
        TestClient& client = match.join(join);
        client.frame_rate = 30;
        // The test is of the server, and prediction would take most of its time.
        client.session->set_prediction_mode(PredictionMode::Nothing);
        return client;
    }

    // The pretend clock waits for the real disk.
    [[nodiscard]] bool run_until(const std::function<bool()>& done) {
        return match.run_until(
            [&] {
                match.core().flush_saves();
                league->archive().flush();
                return done();
            },
            240);
    }

    [[nodiscard]] bool plays_to_the_end(const std::string& name) {
        return run_until([&] { return state(name).phase == Phase::Final; });
    }

    [[nodiscard]] const Room& room(const std::string& name) {
        const Room* found = match.core().room(name);
        if (found == nullptr) throw std::runtime_error{"The room is gone. " + match.log()};
        return *found;
    }

    [[nodiscard]] const MatchState& state(const std::string& name) { return room(name).world().match; }

    ScratchFolder folder;
    Log log;
    std::optional<League> league;
    OnlineMatch match;
};

TEST_F(ReleaseTwoRooms, ACupMatchPlaysOnWithItsPeopleScoreAndRulesAndCountsInTheCup) {
    const MatchSettings& settings = room("").rules().match;
    EXPECT_EQ(settings.rule_set, RuleSet::Aerial);
    EXPECT_EQ(settings.ice, Ice::Standard);
    EXPECT_EQ(settings.team_size, 3);
    EXPECT_EQ(settings.periods, 2);
    EXPECT_EQ(settings.period_seconds, 20);
    EXPECT_EQ(settings.overtime_seconds, 0);
    EXPECT_EQ(settings.goalies, (PerTeam<GoalieLevel>{GoalieLevel::None, GoalieLevel::Rookie}));
    EXPECT_EQ(settings.bots, (PerTeam<BotLevel>{BotLevel::Easy, BotLevel::Hard}));
    EXPECT_EQ(settings.score_limit, 7);
    EXPECT_FALSE(settings.timers);
    EXPECT_EQ(state("").phase, Phase::Live);
    EXPECT_EQ(state("").period, 2);
    EXPECT_EQ(state("").clock_ticks, 537);
    EXPECT_EQ(state("").score, (Score{0, 2}));
    EXPECT_NEAR(room("").world().puck.position.x, 21.1946, 0.001);
    EXPECT_NEAR(room("").world().puck.position.y, 7.9618, 0.001);

    const TestClient& zoe = come_back("JP49-JS3X-5C8A-7JHK-5ECY-PYT9-AMFH",
                                      {.seats = {{.seat = 0, .name = "Zoë"}, {.seat = 2, .name = "Bo"}}});
    const TestClient& ann = come_back("635W-KE7M-8C86-Q6QA-WMH8-PHWV-B9VP", {.seats = {{.name = "Ann"}}});
    // Gus was a guest, and has only the token that the ticket kept.
    const TestClient& gus = enter({.seats = {{.name = "Gus"}}, .token = "5998e0e2b6b3c50f0aa371720625a5fe"});
    EXPECT_THAT(zoe.room().own_seats, ElementsAre(OwnSeat{0, 5}, OwnSeat{2, 6}));
    EXPECT_THAT(ann.room().own_seats, ElementsAre(OwnSeat{0, 0}));
    EXPECT_THAT(gus.room().own_seats, ElementsAre(OwnSeat{0, 1}));
    EXPECT_THAT((std::array{zoe.id(), ann.id(), gus.id()}), ElementsAre(1U, 2U, 3U));
    EXPECT_TRUE(zoe.room().owner);
    const RoomOptions& options = zoe.room().options;
    EXPECT_TRUE(options.teams_locked && options.pause_for_dropped && options.owner_starts &&
                options.no_rotation);
    EXPECT_EQ(options.max_spectators, 6U);
    EXPECT_EQ(zoe.session->kits(), (Kits{{"Éclairs", KitColor::Maroon}, {"Otters", KitColor::Teal}}));

    const std::vector<SeasonTable::Row> table = [&] {
        EXPECT_TRUE(run_until([&] { return !zoe.session->season().rows.empty(); }));
        return zoe.session->season().rows;
    }();

    // Neither a handicap nor today's smaller teams and rink reach this match.
    EXPECT_TRUE(match.core().administer("handicap Ann 7", match.now()).done);
    ASSERT_TRUE(plays_to_the_end(""));
    EXPECT_EQ(room("").world().controls[0].handicap, 0);
    EXPECT_EQ(room("").world().bot_steps, Score{});
    EXPECT_FALSE(on_small_rink(settings));
    const Score score = state("").score;
    EXPECT_GE(score.away, 2);
    EXPECT_EQ(room("").scoresheet().goals.size(), static_cast<std::size_t>(score.home + score.away));
    ASSERT_TRUE(run_until([&] { return zoe.session->cup().results.size() == 3; }));
    EXPECT_EQ(zoe.session->cup().results.back().fixture, 5U);
    EXPECT_EQ(zoe.session->cup().results.back().goals, score);

    // The league has taken the handicap, and adds up its old results to the same ratings.
    std::optional<Levels> kept;
    const PersonId anns_id = room("").members().at(ann.id()).names.at(0).person;
    league->archive().run([&](Database& db) { kept = levels_of(db, 1, anns_id); });
    ASSERT_TRUE(run_until([&] { return zoe.session->season().rows != table; }));
    EXPECT_EQ(kept, Levels{.handicap = 7});
    const std::string result = zoe.session->season().result_path;
    EXPECT_TRUE(match.core().administer("void " + result, match.now()).awaited(60).value().done);
    EXPECT_TRUE(run_until([&] { return zoe.session->season().rows == table; }));

    // One replay holds the play of both releases.
    match.end_server(OnlineMatch::Ending::Stop);
    Replay replay{folder.path / "replays/match-20261231-093540-ae0f466b.bankshot"};
    EXPECT_EQ(replay.problem(), "");
    EXPECT_TRUE(replay.at(replay.ticks()).sheet.final);
    EXPECT_EQ(replay.goals().size(), static_cast<std::size_t>(score.home + score.away));
}

TEST_F(ReleaseTwoRooms, TheServersPasswordIsAskedForSinceItMayHaveChanged) {
    match.end_server(OnlineMatch::Ending::Kill);
    match.start_server({.port = 27200, .data_dir = folder.path, .password = "offside"});
    const char* anns_code = "635W-KE7M-8C86-Q6QA-WMH8-PHWV-B9VP";
    EXPECT_EQ(come_back(anns_code, {.seats = {{.name = "Ann"}}}).session->cause(),
              DisconnectReason::WrongPassword);
    EXPECT_EQ(come_back(anns_code, {.password = "offside", .seats = {{.name = "Ann"}}}).id(), 2U);
    // This room has its opener's password, which was saved with it.
    EXPECT_TRUE(
        come_back("8WDG-3BWM-BFB6-CBM1-T0HR-T0F2-PXRT", {.room = "den", .seats = {{.name = "Cy"}}}).joined());
}

TEST_F(ReleaseTwoRooms, AShootoutAfterATieGoesOnFromItsFourthAttempt) {
    EXPECT_EQ(room("den").rules().match.tie, TieBreak::Shootout);
    EXPECT_EQ(state("den").score, (Score{0, 0}));
    EXPECT_EQ(state("den").shootout,
              (Shootout{.shooter = 6, .ticks = 232, .attempts = {2, 1}, .goals = {2, 0}}));

    EXPECT_EQ(match.join({.room = "den"}).session->cause(), DisconnectReason::WrongPassword);
    const TestClient& cy =
        come_back("8WDG-3BWM-BFB6-CBM1-T0HR-T0F2-PXRT", {.room = "den", .seats = {{.name = "Cy"}}});
    const TestClient& di =
        come_back("N5E9-QHQJ-PXTQ-QZYQ-K317-RNW5-0VS1", {.room = "den", .seats = {{.name = "Di"}}});
    EXPECT_EQ(cy.slot(), 0);
    EXPECT_EQ(di.slot(), 5);
    EXPECT_TRUE(cy.room().owner);

    // Di never shoots, so the away team cannot catch up.
    ASSERT_TRUE(plays_to_the_end("den"));
    EXPECT_EQ(state("den").score, (Score{1, 0}));
    EXPECT_TRUE(room("den").scoresheet().won_shootout(Team::Home));
    EXPECT_GE(room("den").scoresheet().teams.home.shootout_goals, 2);
}

TEST_F(ReleaseTwoRooms, AShootoutThatIsTheWholeMatchStaysPausedUntilItsOwnerResumesIt) {
    EXPECT_EQ(room("pens").rules().match.mode, GameMode::Shootout);
    TestClient& eve =
        come_back("504B-8PNE-NMM9-B5AA-JVE4-1D12-QC93", {.room = "pens", .seats = {{.name = "Eve"}}});
    match.run_seconds(5);
    EXPECT_EQ(eve.slot(), 5);
    EXPECT_EQ(eve.room().pause, Pause::ByOwner);
    EXPECT_EQ(state("pens").score, (Score{1, 1}));
    EXPECT_EQ(state("pens").shootout,
              (Shootout{.shooter = 5, .ticks = 480, .attempts = {2, 1}, .goals = {1, 1}}));

    // Eve never shoots.
    eve.session->send(SetPaused{false});
    ASSERT_TRUE(run_until([&] { return state("pens").shootout.attempts == Score{3, 3}; }));
    EXPECT_EQ(state("pens").score.away, 1);
    EXPECT_GE(state("pens").score.home, 1);
}

}  // namespace
}  // namespace bankshot
