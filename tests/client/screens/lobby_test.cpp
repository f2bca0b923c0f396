#include <gmock/gmock.h>

#include "client/screens/lobby/lobby_page.hpp"
#include "common/replay/folder.hpp"
#include "tests/client/screens/fit.hpp"
#include "tests/client/screens/together.hpp"

// The lobby and its pages, and what follows the horn.
namespace bankshot {
namespace {

// Bots shoot at an empty net, so the first goal soon ends the match.
constexpr MatchSettings one_quick_goal{.goalies = {GoalieLevel::None, GoalieLevel::None},
                                       .bots = {BotLevel::None, BotLevel::Hard},
                                       .score_limit = 1};

class InTheLobby : public Together {
protected:
    void enter(const MatchSettings& match = {}, Role role = Role::Player) {
        serve({.port = 0, .data_dir = folder / "server", .match = match});
        game().app.navigator().join_match({address, role});
        arrive();
    }

    void open_lobby() {
        if (!game().by_finger) return game().tap({Key::Tab});
        game().click("Lobby");
    }

    void wait(double seconds) {
        for (int frames = 0; frames < seconds * 5; ++frames) game().frame({}, 0.2);
    }

    [[nodiscard]] const MatchState& match() const { return joined->session().confirmed().match; }
    [[nodiscard]] const Broadcast& broadcast() { return game().beneath<MatchScreen>()->broadcast(); }

    testing::AssertionResult reaches(Phase phase) {
        return until([&] { return match().phase == phase; });
    }

    void visit_every_page(const std::function<void(const std::string&)>& check) {
        add_other("Bob");
        add_other("Cat", Role::Spectator);
        open_lobby();
        check("lobby");
        game().click("Settings");
        for (const char* tab : {"Presets", "Game", "Length", "Sides", "Room"}) {
            game().click(tab);
            check(tab);
        }
        game().click("Cancel");
        game().click("Bob");
        check("person");
        game().click("Done");
        game().click("More");
        check("more");
        game().click("Standings");
        check("standings");
        game().click("Back");
        game().click("More");
        game().click("Team names");
        check("kits");
        game().click("Cancel");
    }
};

TEST_F(InTheLobby, EveryPageIsTidyOnADesktop) {
    enter();
    visit_every_page([&](const std::string& page) { expect_tidy(page); });
}

TEST_F(InTheLobby, EveryPageFitsAnUprightPhoneWhereReadyStartsAMatch) {
    game().become_phone(Held::Upright);
    enter();
    visit_every_page([&](const std::string& page) { expect_fits(game(), page); });
    for (OtherClient& other : others) other.session.send(SetReady{true});
    EXPECT_TRUE(sees("Press Ready to start"));
    game().click("Ready");
    EXPECT_TRUE(until([&] { return match().phase == Phase::Faceoff && game().showing<MatchScreen>(); }));
}

TEST_F(InTheLobby, EveryPageFitsAPhoneOnItsSide) {
    game().become_phone();
    enter();
    visit_every_page([&](const std::string& page) { expect_fits(game(), page); });
}

TEST_F(InTheLobby, APageHasItsOwnHeightOnTheFirstFrameThatIsShown) {
    game().become_phone(Held::Upright);
    enter();
    for (const RoomPage page : {RoomPage::Lobby, RoomPage::Cup, RoomPage::Invites}) {
        game().app.navigator().open(page, const_cast<JoinedRoom&>(*joined));
        game().frame();
        EXPECT_THAT(misfits_of(game()), testing::IsEmpty());
    }
}

TEST_F(InTheLobby, OnAnUprightPhoneTheCountdownCoversNoTitleAndMovesNoButton) {
    game().become_phone(Held::Upright);
    enter();
    for (const char* name : {"Bob", "Cy", "Di", "Ed", "Flo"}) add_other(name);
    open_lobby();
    const Vec2 invite = game().pixel_of("Invite");
    ASSERT_GT(game().app.ui().scrolled_height(), game().app.ui().screen().height);
    game().click("Ready");
    EXPECT_GT(game().pixel_of("The match starts in 59").y, game().pixel_of("Invite").y);
    EXPECT_EQ(game().pixel_of("Invite"), invite);
}

TEST_F(InTheLobby, ItSaysWhatACupWaitsForAndThatAFriendlyIsNoCupMatch) {
    using Request = CupRequest::Action;
    enter();
    Session& session = const_cast<JoinedRoom&>(*joined).session();
    for (const char* name : {"Owls", "Foxes"})
        session.send(CupRequest{.action = Request::AddTeam, .kit = {name}});
    session.send(CupRequest{Request::StartKnockout});
    open_lobby();
    ASSERT_TRUE(sees("Next: a friendly  ·  Next in the cup: Owls v Foxes"));
    game().click("Next match");
    ASSERT_TRUE(sees("Nobody is on for these teams"));
    EXPECT_FALSE(game().shows("Join"));
    session.send(
        CupRequest{.action = Request::AddPlayer, .member = add_other("Bob").session.welcome().member});
    EXPECT_TRUE(sees("The cup puts you on for your own matches"));
}

TEST_F(InTheLobby, ADoubleClickOnReadyIsReady) {
    enter();
    add_other("Bob");
    open_lobby();
    const Vec2 ready = game().pixel_of("Ready");
    game().click_at(ready);
    ASSERT_TRUE(sees("Not ready"));
    game().click_at(ready);
    wait(1);
    EXPECT_TRUE(joined->is_ready());
}

TEST_F(InTheLobby, AGuestReadsEverySettingWithItsHelpAndChangesNone) {
    serve();
    add_other("Bob");
    join();
    open_lobby();
    EXPECT_TRUE(sees("Next: Bob v Ann"));
    EXPECT_FALSE(game().shows("Start now"));
    game().click("Settings");
    std::string read;
    for (const char* tab : {"Game", "Length", "Sides", "Room"}) {
        game().click(tab);
        read += game().all_text();
    }
    const auto expect_explained = [&](const auto& rows) {
        for (const auto& setting : rows) {
            EXPECT_THAT(read, testing::HasSubstr(std::string{setting.label} + "\n"));
            EXPECT_THAT(read, testing::HasSubstr(std::string{setting.help.substr(1)}));
        }
    };
    expect_explained(settings_of<MatchSettings>());
    expect_explained(settings_of<RoomOptions>());
    EXPECT_FALSE(game().shows("Apply"));
}

TEST_F(InTheLobby, ItClosesForAnOwnerInTheStandsWhoStartsTheMatch) {
    enter();
    add_other("Bob");
    open_lobby();
    game().click("Watch");
    ASSERT_TRUE(sees("You are watching"));
    game().click("Start now");
    EXPECT_TRUE(until([&] { return match().phase == Phase::Faceoff && game().showing<MatchScreen>(); }));
    open_lobby();
    wait(1);
    EXPECT_TRUE(game().showing<LobbyPage>()) << "it can still be opened during the match";
}

TEST_F(InTheLobby, ItClosesAfterALineThatWasBeingTypedAtTheFaceoff) {
    enter();
    open_lobby();
    game().click("Start now");
    game().click("Say something");
    game().type(U"go");
    ASSERT_TRUE(reaches(Phase::Live));
    EXPECT_TRUE(game().showing<LobbyPage>());
    game().tap({Key::Enter});
    EXPECT_TRUE(game().showing<MatchScreen>());
}

TEST_F(InTheLobby, WhatCannotBeUndoneAsksFirstAndCancelUndoesNothing) {
    enter();
    const OtherClient& bob = add_other("Bob");
    open_lobby();
    game().click("Start now");
    ASSERT_TRUE(reaches(Phase::Live));
    open_lobby();
    game().click("Bob");
    for (const char* deed : {"Kick now", "Call a vote to kick", "Hand over the room"}) {
        game().click(deed);
        game().click("Cancel");
    }
    game().click("Done");
    game().click("More");
    game().click("Stop the match");
    game().click("Cancel");
    game().tap({Key::Escape, Key::Escape});
    game().click("Leave");
    game().click("Cancel");
    wait(1);
    EXPECT_EQ(bob.session.state(), SessionState::Joined);
    EXPECT_TRUE(room().owner && !room().vote && !joined->between_matches());
}

TEST_F(InTheLobby, TheHighlightsPlayForAPlayerAndThenTheBoxScoreWaits) {
    enter(one_quick_goal);
    game().tap({Key::R});
    ASSERT_TRUE(reaches(Phase::Final));
    EXPECT_TRUE(writes("HIGHLIGHTS 1/1"));
    EXPECT_TRUE(writes("GOAL"));
    EXPECT_TRUE(writes("SKATERS"));
    EXPECT_FALSE(broadcast().has_highlights_to_show());
}

TEST_F(InTheLobby, OnAnUprightPhoneTheyFitAndATapSkipsThemWithoutSayingReady) {
    game().become_phone(Held::Upright);
    enter(one_quick_goal);
    game().click("Ready to start?");
    ASSERT_TRUE(writes("HIGHLIGHTS"));
    expect_fits(game(), "highlights");
    game().click("Skip");
    EXPECT_TRUE(writes("WINNERS"));
    expect_fits(game(), "box score");
    game().click("Next page");
    EXPECT_TRUE(writes("SHOTS"));
    EXPECT_FALSE(joined->is_ready());
}

TEST_F(InTheLobby, TheyPlayForTheStandsWhoCanSkipThemToo) {
    enter(one_quick_goal, Role::Spectator);
    ASSERT_TRUE(reaches(Phase::Final));
    ASSERT_TRUE(writes("HIGHLIGHTS"));
    game().tap({Key::R});
    EXPECT_FALSE(broadcast().replaying());
    EXPECT_TRUE(broadcast().overlay().shows_box_score());
}

TEST_F(InTheLobby, ABoxScoreKeepsItsRulesWhenTheNextMatchHasOthers) {
    enter(one_quick_goal, Role::Spectator);
    Session& owner = add_other("Bob").session;
    owner.send(SetReady{true});
    ASSERT_TRUE(reaches(Phase::Final));
    ASSERT_TRUE(writes("Empty net"));
    owner.send(SetMatch{{.team_size = 5}});
    ASSERT_TRUE(until([&] { return joined->session().rules().has_goalie(Team::Home); }));
    game().settle();
    EXPECT_TRUE(writes("Empty net"));
    EXPECT_EQ(joined->session().scoresheet_rules().match.score_limit, 1);
}

TEST_F(InTheLobby, ADuelEndsWithItsRatingsAndTheNextShowsTheSeries) {
    MatchSettings match = one_quick_goal;
    match.follow = false;
    match.team_size = 2;
    enter(match);
    OtherClient& bob = add_other("Bob");
    bob.session.send(SetReady{true});
    game().tap({Key::R});
    ASSERT_TRUE(until([&] { return joined->session().rating_changes().size() == 2; }));
    EXPECT_TRUE(writes("RATING"));
    EXPECT_TRUE(writes(std::to_string(joined->session().rating_changes()[0].rating)));
    bob.session.send(SetReady{true});
    game().tap({Key::R});
    ASSERT_TRUE(reaches(Phase::Faceoff));
    EXPECT_TRUE(writes("Series"));
}

TEST_F(InTheLobby, ACupMatchNamesItsRoundOnTheScoreboard) {
    serve({.port = 0, .data_dir = folder / "server"});
    Session& session = add_other("Bob").session;
    join();
    for (const char* name : {"Owls", "Otters", "Oxen", "Orcas"})
        session.send(CupRequest{.action = CupRequest::Action::AddTeam, .kit = {name}});
    session.send(CupRequest{CupRequest::Action::StartKnockout});
    session.send(CupRequest{CupRequest::Action::NextMatch});
    ASSERT_TRUE(until([&] { return joined->session().next_up().caption.starts_with("Semi-final"); }));
    game().settle();
    EXPECT_EQ(std::ranges::count(game().window.paper.writings, joined->session().next_up().caption,
                                 &PaperCanvas::Writing::text),
              1);
}

TEST(HighlightsOfASave, NameTheGoalieAndWhoShotThenAndGiveWayToTheNextMatch) {
    GoalReplay replay;
    Scene live{.rules = make_rules({}), .names = {"Ann"}};
    const auto play = [&](Phase phase, double seconds, Events events = {}) {
        live.world.match.phase = phase;
        for (int tick = 0; tick < to_ticks(seconds); ++tick) {
            ++live.world.tick;
            for (Event& event : events) event.tick = live.world.tick;
            replay.remember(live.world, std::exchange(events, {}));
            Scene scene = live;
            ViewOptions options;
            replay.present(scene, options, tick_seconds, true);
        }
    };
    play(Phase::Live, 1, {{.kind = EventKind::Shot}});
    play(Phase::Live, 1, {{.kind = EventKind::Save, .speed = 25, .team = Team::Away, .other = 0}});
    live.names[0] = "Bob";
    play(Phase::Final, 2);

    PaperCanvas canvas{{1280, 720}};
    Batch batch;
    batch.begin(canvas);
    replay.draw({batch, {}, 1}, {0, 0, 1280, 720});
    for (const char* text : {"HIGHLIGHTS 1/1", "SAVE", "Vault (bot)", "90 km/h  ·  from Ann"})
        EXPECT_EQ(std::ranges::count(canvas.writings, text, &PaperCanvas::Writing::text), 1) << text;

    live.world.match.phase_ticks = to_ticks(20);
    play(Phase::WarmUp, 0.2);
    EXPECT_TRUE(replay.playing());
    live.world.match.phase_ticks = to_ticks(3);
    play(Phase::WarmUp, 0.2);
    EXPECT_FALSE(replay.playing());
}

class AfterQuickPlay : public InTheLobby, public testing::WithParamInterface<Role> {};

TEST_P(AfterQuickPlay, NothingStartsUntilReadyWhichStartsTheRematchAtOnce) {
    start_game({.quick_play = one_quick_goal});
    game().app.navigator().start_quick_play(GetParam());
    arrive();
    ASSERT_TRUE(reaches(Phase::Final));
    wait(25);
    EXPECT_EQ(match().phase, Phase::WarmUp);
    EXPECT_EQ(match().phase_ticks, 0);
    EXPECT_TRUE(broadcast().overlay().shows_box_score());
    EXPECT_TRUE(game().shows("Ready for a rematch?"));
    EXPECT_FALSE(game().shows("holding"));
    EXPECT_EQ(list_replays(folder / "replays").size(), 1U);

    game().tap({Key::R});
    wait(3.4);
    EXPECT_EQ(match().phase, Phase::Faceoff);
    ASSERT_TRUE(reaches(Phase::Final));
    game().tap({Key::R});
    wait(3.4);
    EXPECT_EQ(match().phase, Phase::Faceoff) << "nor does it wait for the final score to go";
}

INSTANTIATE_TEST_SUITE_P(Roles, AfterQuickPlay, testing::Values(Role::Player, Role::Spectator));

}  // namespace
}  // namespace bankshot
