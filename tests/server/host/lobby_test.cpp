#include <gmock/gmock.h>

#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

Join player(const std::string& name, const std::string& room = {}) {
    return {.room = room, .seats = {{.name = name}}};
}

Join opener(const std::string& room, const OpenRoom& how = {}) {
    return {.room = room, .seats = {{}}, .open = how};
}

std::vector<std::string> said(const TestClient& listener) {
    std::vector<std::string> lines;
    for (const ChatLine& line : listener.chat) {
        if (line.kind != ChatKind::System) lines.push_back(line.name + ": " + line.text);
    }
    return lines;
}

class Lobby : public testing::Test {
protected:
    explicit Lobby(const ServerConfig& config = {.idle_seconds = 0}) : match{config} { match.step_ms = 4; }

    void ask(TestClient& client, const ClientMessage& request) {
        client.session->send(request);
        match.run_seconds(0.1);
    }

    [[nodiscard]] bool reach(Phase phase, double max_seconds = 120) {
        const bool reached = match.run_until([&] { return match.truth().match.phase == phase; }, max_seconds);
        match.run_seconds(0.1);
        return reached;
    }

    OnlineMatch match;
    TestClient& ann = match.play("Ann");
    TestClient& bob = match.play("Bob");
};

TEST(Rooms, EachHasItsOwnMatchAndGoesAwayWhenEmpty) {
    OnlineMatch match;
    TestClient& ann = match.play("Ann");
    TestClient& bob = match.join(opener("Пятница Night!", {.listed = true}));
    TestClient& cy = match.join(player("Cy", "пятница-NIGHT"));
    TestClient& di = match.join(opener(""));
    match.run_seconds(0.1);
    EXPECT_EQ(cy.session->welcome().room, "пятница-night");
    EXPECT_THAT(cy.room().players, SizeIs(2));
    EXPECT_THAT(ann.room().players, SizeIs(1));
    EXPECT_TRUE(bob.room().owner);
    EXPECT_THAT(di.session->welcome().room, SizeIs(6));
    EXPECT_TRUE(match.join(player("Ed", di.session->welcome().room)).joined());

    const ServerStatus status = match.core().status();
    EXPECT_EQ(status.rooms, 3);
    EXPECT_EQ(status.players, 5);
    EXPECT_THAT(status.listed_rooms,
                ElementsAre(Field(&ListedRoom::name, ""), Field(&ListedRoom::players, 2)));
    bob.session.reset();
    cy.session.reset();
    match.run_seconds(0.1);
    EXPECT_EQ(match.join(player("Bob", "пятница-night")).session->cause(), DisconnectReason::NoSuchRoom);
}

TEST(Rooms, ARoomsPasswordStandsInForTheServers) {
    OnlineMatch match{{.password = "house", .permanent_rooms = {{.name = "pros", .password = "elite"}}}};
    const auto enters = [&](Join join, const std::string& password) {
        join.password = password;
        return match.join(std::move(join)).joined();
    };
    EXPECT_FALSE(enters(opener("den", {.password = "den"}), "den"));
    EXPECT_TRUE(enters(opener("den", {.password = "den"}), "house"));
    EXPECT_FALSE(enters(player("Ann", "den"), "house"));
    EXPECT_FALSE(enters(opener("den", {.or_enter = true}), "house"));
    EXPECT_TRUE(enters(player("Ann", "den"), "den"));
    EXPECT_FALSE(enters(player("Ann", "pros"), "house"));
    EXPECT_TRUE(enters(player("Ann", "pros"), "elite"));
}

TEST(Rooms, ThereAreLimitsForTheServerAndForEachAddress) {
    OnlineMatch match{{.max_rooms = 3, .max_per_address = 4}};
    const auto open = [&](const std::string& name, const std::string& address) {
        const TestClient& client = match.join(opener(name), {}, address);
        return client.joined() ? std::nullopt : std::optional{client.session->cause()};
    };
    EXPECT_EQ(open("a", "192.0.2.1"), std::nullopt);
    EXPECT_EQ(open("A", "192.0.2.1"), DisconnectReason::RoomNameTaken);
    EXPECT_EQ(open("b", "192.0.2.1"), std::nullopt);
    EXPECT_EQ(open("c", "192.0.2.1"), DisconnectReason::TooManyRooms);
    EXPECT_EQ(open("c", "192.0.2.2"), std::nullopt);
    EXPECT_EQ(open("d", "192.0.2.3"), DisconnectReason::TooManyRooms);
    EXPECT_TRUE(match.play("Ann").joined()) << "the default room is always there";
}

TEST(Rooms, ABusyServerOpensNoMoreButKeepsThoseItHas) {
    OnlineMatch match;
    match.play("Ann");
    double work = 0.9 * tick_seconds;
    match.after_tick = [&] { match.core().note_work(work); };
    match.run_seconds(3);
    EXPECT_NEAR(match.core().status().tick_ms_p99, 15, 0.01);
    EXPECT_EQ(match.join(opener("more")).session->cause(), DisconnectReason::Overloaded);
    EXPECT_TRUE(match.play("Bob").joined());
    work = 0.1 * tick_seconds;
    match.run_seconds(3);
    EXPECT_TRUE(match.join(opener("more")).joined());
}

TEST(Guessing, IsSlowedForThatAddressEvenWhenItIsRight) {
    OnlineMatch match{{.password = "right", .max_per_address = 8}};
    for (int guess = 0; guess < 4; ++guess)
        EXPECT_EQ(match.join({.password = "wrong"}).session->cause(), DisconnectReason::WrongPassword);
    EXPECT_EQ(match.join({.password = "wrong"}).session->cause(), DisconnectReason::TooManyGuesses);
    EXPECT_EQ(match.join({.password = "right"}).session->cause(), DisconnectReason::TooManyGuesses);
    EXPECT_TRUE(match.join({.password = "right"}, {}, "192.0.2.2").joined());
    match.step_ms = 10;
    match.run_seconds(41);
    EXPECT_TRUE(match.join({.password = "right"}).joined());
}

TEST(Limits, TheDefaultsAdmitALanPartyOf32BehindOneRouter) {
    OnlineMatch match;
    for (int guest = 0; guest < 32; ++guest) match.arrive(player("Guest"), {}, "192.0.2.1").frame_rate = 30;
    match.run_seconds(0.5);
    EXPECT_TRUE(std::ranges::all_of(match.clients(), &TestClient::joined));
}

TEST(Limits, ComingAndGoingCannotFloodTheLog) {
    OnlineMatch match;
    for (int visit = 0; visit < 300; ++visit) match.watch().session.reset();
    EXPECT_LT(std::ranges::count(match.log(), '\n'), 230);
    EXPECT_THAT(match.log(), HasSubstr("too many to log"));
}

TEST_F(Lobby, AClientThatSendsTooManyRequestsIsToldSoAndTheRestPlayOn) {
    for (int burst = 0; burst < 2; ++burst) {
        for (int request = 0; request < 200; ++request) bob.session->send(SetReady{request % 2 == 0});
        match.run_seconds(0.1);
    }
    EXPECT_THAT(bob.session->end_reason(), HasSubstr("too many messages"));
    EXPECT_THAT(ann.room().players, SizeIs(1));
}

TEST_F(Lobby, NoOwnersCommandWorksForAnyoneElse) {
    const RoomState before = ann.room();
    const std::vector<ClientMessage> commands{
        SetPaused{true},   SetMatch{{.periods = 1}}, SetOptions{{true}},  Kick{ann.id()},
        OwnersCall::Start, OwnersCall::Stop,         OwnersCall::Shuffle, OwnersCall::PresetDuel};
    for (const ClientMessage& command : commands) ask(bob, command);
    EXPECT_THAT(bob.notices, testing::AllOf(SizeIs(commands.size()), Each(HasSubstr("owner"))));
    EXPECT_EQ(ann.room().players.size(), before.players.size());
    EXPECT_EQ(ann.room().options, before.options);
    EXPECT_EQ(ann.session->rules().match, MatchSettings{});
    EXPECT_EQ(match.truth().match.phase_ticks, 0);
}

TEST_F(Lobby, WarmUpWaitsForFriendsUntilSomeoneIsReadyOrTheOwnerStarts) {
    EXPECT_FALSE(reach(Phase::Faceoff, 65));
    ask(ann, OwnersCall::Start);
    EXPECT_TRUE(reach(Phase::Faceoff, 3));
    ask(ann, OwnersCall::Stop);
    EXPECT_EQ(match.truth().match.phase, Phase::WarmUp);
    match.play("Cy").session->send(SetReady{true});
    EXPECT_TRUE(reach(Phase::Faceoff, 61));
}

TEST_F(Lobby, TheOwnerSetsTheRulesBetweenMatchesOnly) {
    const MatchSettings settings{.rule_set = RuleSet::Aerial,
                                 .team_size = 2,
                                 .goalies = {GoalieLevel::Rookie, GoalieLevel::Elite},
                                 .bots = {BotLevel::Hard, BotLevel::None}};
    ask(ann, SetMatch{settings});
    EXPECT_TRUE(bob.session->rules() == make_rules(fit_rink(settings, 2)));
    EXPECT_EQ(std::ranges::count(match.truth().skaters, true, &Skater::on_ice), 3);
    match.start();
    ask(ann, SetMatch{});
    EXPECT_THAT(ann.notices, ElementsAre(HasSubstr("between matches")));
    EXPECT_EQ(bob.session->rules().match, fit_rink(settings, 2));
}

TEST_F(Lobby, PresetsRemakeTheTeams) {
    TestClient& cy = match.play("Cy");
    ask(ann, OwnersCall::PresetUsAgainstBots);
    for (const TestClient* person : {&ann, &bob, &cy, &match.play("Di", {}, Team::Away)})
        EXPECT_EQ(team_of(person->slot()), Team::Home);
    ask(ann, OwnersCall::PresetDuel);
    EXPECT_NE(team_of(ann.slot()), team_of(bob.slot()));
    EXPECT_THAT(ann.session->spectator_list().queue,
                ElementsAre(Field(&ListedSpectator::name, "Cy"), Field(&ListedSpectator::name, "Di")));
    ask(ann, OwnersCall::PresetStandard);
    EXPECT_THAT(ann.room().players, SizeIs(4));
}

TEST_F(Lobby, LockedTeamsStayAndShuffledOnesAreEven) {
    TestClient& cy = match.play("Cy", {}, Team::Home);
    TestClient& di = match.play("Di", {}, Team::Home);
    ask(ann, SetOptions{{.teams_locked = true}});
    ask(di, SetSeats{{{.name = "Di", .team = Team::Away}}});
    EXPECT_THAT(di.notices, ElementsAre(HasSubstr("locked")));
    std::set<Team> anns_teams;
    for (int shuffle = 0; shuffle < 12; ++shuffle) {
        ask(ann, OwnersCall::Shuffle);
        anns_teams.insert(team_of(ann.slot()));
        const std::array people{&ann, &bob, &cy, &di};
        EXPECT_EQ(
            std::ranges::count(people, Team::Home, [](TestClient* one) { return team_of(one->slot()); }), 2);
    }
    EXPECT_THAT(anns_teams, SizeIs(2));
}

TEST_F(Lobby, EveryoneSeesThePlayersPings) {
    bob.path->faults.lag_ms = 120;
    match.run_seconds(2.1);
    EXPECT_NEAR(ann.session->pings().ms[bob.slot()], 120, 3);
}

TEST_F(Lobby, OwnershipPassesOn) {
    TestClient& fan = match.watch();
    ann.session.reset();
    match.run_seconds(0.1);
    EXPECT_TRUE(bob.room().owner);
    EXPECT_EQ(fan.room().owner_member, bob.id());
}

TEST_F(Lobby, AnOwnerWhoDropsFromTheStandsIsWaitedForButHisStandInsDoNotPileUp) {
    match.step_ms = 16;
    const TestClient& fan = match.watch();
    const MemberId owner = ann.id();
    for (TestClient* person : {&ann, &bob}) {
        ask(*person, SetSeats{});
        ASSERT_TRUE(person->room().owner);
        person->cut_link();
        person->session.reset();
        match.run_seconds(16);
    }
    EXPECT_THAT(match.core().room()->members(), ElementsAre(testing::Key(owner), testing::Key(fan.id())));
}

TEST_F(Lobby, AKickShowsItsReasonUnderHeavyLossAndKeepsHimOutAWhile) {
    bob.path->faults = {.lag_ms = 100, .loss_pct = 50};
    ask(ann, Kick{bob.id(), "goal hanging"});
    ASSERT_TRUE(match.run_until([&] { return !bob.joined(); }));
    EXPECT_EQ(bob.session->end_reason(), "The room's owner kicked you: goal hanging");
    match.next_person = bob.person;
    EXPECT_EQ(match.play("Bob").session->cause(), DisconnectReason::RecentlyKicked);
    match.step_ms = 16;
    match.run_seconds(120);
    match.next_person = bob.person;
    EXPECT_TRUE(match.play("Bob").joined());
}

TEST_F(Lobby, ChatGoesToAllOrToOneTeamAndStaysText) {
    TestClient& mate = match.play("Mate", {}, team_of(ann.slot()));
    TestClient& fan = match.join({.name = "Ann"});
    ask(ann, Say{"%s {} ##\n\x1B[2J Γεια"});
    ask(ann, Say{"go left", true});
    ask(fan, Say{"boo", true});
    EXPECT_THAT(said(bob), ElementsAre("Ann: %s {} ## [2J Γεια"));
    EXPECT_THAT(said(mate), ElementsAre(testing::_, "Ann: go left"));
    EXPECT_THAT(said(fan), ElementsAre(testing::_, "Ann 2: boo"));
}

TEST_F(Lobby, ChatIsRateLimited) {
    for (int line = 0; line < 8; ++line) ask(ann, Say{"spam"});
    EXPECT_THAT(said(bob), SizeIs(5));
    EXPECT_THAT(ann.notices, SizeIs(3));
    match.run_seconds(2);
    ask(ann, Say{"sorry"});
    EXPECT_EQ(said(bob).back(), "Ann: sorry");
}

TEST_F(Lobby, AChattyCrowdCannotSilenceThePlayers) {
    for (int fans = 0; fans < 10; ++fans) match.watch();
    for (TestClient& fan : match.clients()) {
        for (int line = 0; line < 5 && fan.room().own_seats.empty(); ++line) fan.session->send(Say{"olé"});
    }
    match.run_seconds(0.05);
    ask(ann, Say{"pass"});
    EXPECT_EQ(said(bob).back(), "Ann: pass");
    EXPECT_THAT(match.clients().back().notices, Contains(HasSubstr("Too many messages")));
}

TEST_F(Lobby, AVoteNeedsAMajorityAndHasACoolDown) {
    ask(bob, CallVote{ann.id()});
    EXPECT_THAT(bob.notices, ElementsAre(HasSubstr("at least two")));
    TestClient& cy = match.join(player("Cy"), {}, "192.0.2.3");
    TestClient& fan = match.watch();
    ask(bob, CallVote{ann.id()});
    EXPECT_TRUE(cy.room().vote.value().may_vote);
    for (TestClient* no_say : {&fan, &ann, &bob, &match.play("Latecomer")}) ask(*no_say, CastVote{true});
    EXPECT_EQ(cy.room().vote.value().yes, 1);
    match.clients().back().session.reset();
    ask(cy, CastVote{false});
    EXPECT_FALSE(ann.room().vote);
    ask(bob, CallVote{ann.id()});
    EXPECT_THAT(bob.notices.back(), HasSubstr("another vote in 120 seconds"));

    ask(cy, CallVote{ann.id()});
    ask(bob, CastVote{true});
    EXPECT_THAT(ann.session->end_reason(), HasSubstr("voted to kick you"));
}

TEST_F(Lobby, NobodyEscapesAVoteByLeavingAndComingBack) {
    TestClient& pest = match.join(player("Pest"), {}, "192.0.2.9");
    ask(ann, CallVote{pest.id()});
    pest.session.reset();
    match.run_seconds(0.1);
    match.next_person = pest.person;
    EXPECT_EQ(match.join(player("Pest"), {}, "192.0.2.9").session->cause(), DisconnectReason::RecentlyKicked);
}

TEST(Rooms, TheOwnerCannotUndoWhatTheServersHostHasFixed) {
    const RoomOptions options{.spectator_delay_s = 30};
    OnlineMatch match{{.permanent_rooms = {{.name = "league", .fixed_rules = true, .options = options}}}};
    TestClient& ann = match.join(player("Ann", "league"));
    for (const ClientMessage& request :
         std::vector<ClientMessage>{SetMatch{{.periods = 1}}, OwnersCall::PresetDuel, SetOptions{}})
        ann.session->send(request);
    match.run_seconds(0.1);
    EXPECT_THAT(ann.notices, testing::AllOf(SizeIs(3), Each(HasSubstr("has fixed"))));
    EXPECT_EQ(ann.room().options, options);
    EXPECT_EQ(ann.session->rules().match, MatchSettings{});
}

class ShortMatches : public Lobby {
protected:
    ShortMatches()
        : Lobby{{.idle_seconds = 0,
                 .match = {.periods = 2,
                           .period_seconds = 12,
                           .goalies = {GoalieLevel::None, GoalieLevel::None},
                           .bots = {BotLevel::None, BotLevel::None}}}} {}
};

TEST_F(ShortMatches, StandingsCountTheNightAndBalanceSplitsTheWinners) {
    TestClient& cy = match.play("Cy", {}, team_of(ann.slot()));
    TestClient& di = match.play("Di", {}, team_of(bob.slot()));
    for (TestClient* winner : {&ann, &cy}) winner->play_like_a_bot(BotLevel::Hard);
    match.start();
    ASSERT_TRUE(reach(Phase::Final));
    const std::vector<TonightRow> rows = di.session->tonight().rows;
    ASSERT_THAT(rows, ElementsAre(Field(&TonightRow::wins, 1), Field(&TonightRow::wins, 1),
                                  Field(&TonightRow::wins, 0), Field(&TonightRow::played, 1)));
    EXPECT_EQ(rows[0].goals + rows[1].goals, match.truth().match.score[team_of(ann.slot())]);
    EXPECT_EQ(match.watch().session->scoresheet(), match.core().room()->scoresheet());

    ask(ann, OwnersCall::Balance);
    EXPECT_NE(team_of(ann.slot()), team_of(cy.slot()));
    for (TestClient* person : {&ann, &bob, &cy, &di}) ask(*person, SetReady{true});
    EXPECT_TRUE(reach(Phase::Faceoff, 14)) << "no rematch";
}

TEST_F(ShortMatches, BeyondTenAQueueRotatesInAtTheBreaks) {
    for (int family = 0; family < 2; ++family) match.join({.seats = {{0}, {1}, {2}, {3}}});
    TestClient& eleventh = match.play("Eleventh");
    match.start();
    EXPECT_EQ(eleventh.room().queue_place, 1);
    EXPECT_THAT(bob.session->spectator_list().queue, ElementsAre(Field(&ListedSpectator::name, "Eleventh")));
    ASSERT_TRUE(reach(Phase::Intermission));
    EXPECT_THAT(eleventh.room().own_seats, SizeIs(1));
    EXPECT_EQ(ann.room().queue_place, 1);
    EXPECT_TRUE(ann.room().owner);
    bob.session.reset();
    match.run_seconds(0.1);
    EXPECT_THAT(ann.room().own_seats, SizeIs(1));
}

TEST(Idling, IsWarnedAndThenMovedToTheStands) {
    ServerConfig config = empty_rink();
    config.idle_seconds = 8;
    OnlineMatch match{config};
    TestClient& ann = match.play("Ann");
    TestClient& bob = match.play("Bob");
    match.start();
    match.run_seconds(6.5);
    EXPECT_EQ(ann.room().idle_seconds_left, 2);
    ann.input.set_aim({3, 3});
    bob.input.set(Button::Sprint);
    match.run_seconds(0.2);
    EXPECT_FALSE(bob.room().idle_seconds_left);
    match.run_seconds(1.5);
    EXPECT_THAT(ann.room().own_seats, IsEmpty());
    EXPECT_THAT(ann.notices, Contains(HasSubstr("moved to the stands")));
    EXPECT_TRUE(bob.room().owner);

    ann.cut_link();
    ann.path->cut = false;
    match.run_seconds(5);
    ASSERT_FALSE(ann.session->reconnecting());
    EXPECT_THAT(ann.room().own_seats, IsEmpty()) << "reconnecting put her back on the ice";
}

TEST_F(Lobby, TheOwnerCapsTheStands) {
    ask(ann, SetOptions{{.max_spectators = 1}});
    EXPECT_TRUE(match.watch().joined());
    EXPECT_EQ(match.watch().session->cause(), DisconnectReason::NoPlaceToWatch);
    ask(bob, SetSeats{});
    EXPECT_THAT(bob.notices, ElementsAre("The stands are full."));
}

TEST_F(ShortMatches, DelayedStandsSeeNothingEarlyAndCanChangeSidesOfTheGlass) {
    TestClient& fan = match.watch({.lag_ms = 40});
    const auto seconds_behind = [&](const TestClient& client) {
        return to_seconds(ticks_between(client.picture().tick, match.truth().tick));
    };
    ann.play_like_a_bot(BotLevel::Hard);
    ask(ann, SetOptions{{.spectator_delay_s = 5}});
    match.start();
    ASSERT_TRUE(reach(Phase::Celebration));
    EXPECT_NEAR(seconds_behind(fan), 5.1, 0.1);
    EXPECT_THAT(fan.session->scoresheet().goals, IsEmpty());
    EXPECT_THAT(bob.session->scoresheet().goals, SizeIs(1));

    fan.session->send(SetSeats{{{}}});
    bob.session->send(SetSeats{});
    match.run_seconds(1);
    EXPECT_NEAR(seconds_behind(fan), 0, 0.1);
    EXPECT_NEAR(seconds_behind(bob), 5.1, 0.1);
    EXPECT_THAT(fan.session->scoresheet().goals, SizeIs(1));
    EXPECT_THAT(bob.session->scoresheet().goals, IsEmpty());
    match.run_seconds(4.1);
    EXPECT_THAT(bob.session->scoresheet().goals, Not(IsEmpty()));
}

TEST_F(ShortMatches, DelayedStandsLearnTheResultAndTheNewTeamsAsLateAsTheySeeThem) {
    TestClient& fan = match.watch();
    ann.play_like_a_bot(BotLevel::Hard);
    ask(ann, SetOptions{{.spectator_delay_s = 5}});
    match.start();
    ASSERT_TRUE(reach(Phase::Final));
    const std::vector<Player> before = fan.room().players;
    ask(ann, SetSeats{{{.name = "Ann", .team = team_of(bob.slot())}}});
    match.run_seconds(4);
    EXPECT_THAT(bob.session->tonight().rows, SizeIs(2));
    EXPECT_THAT(fan.session->tonight().rows, IsEmpty());
    EXPECT_EQ(fan.room().players, before);
    match.run_seconds(1.5);
    EXPECT_EQ(fan.session->tonight(), bob.session->tonight());
    EXPECT_EQ(fan.room().players, bob.room().players);
    EXPECT_NE(fan.room().players, before);
}

}  // namespace
}  // namespace bankshot
