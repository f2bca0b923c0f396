// An evening as its organiser runs it: who is who, who owns the room, and who plays where.
#include <gmock/gmock.h>

#include "common/wire/text.hpp"
#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

ServerConfig evening_config(std::optional<int> team_size = {}, int period_seconds = 600) {
    ServerConfig config = empty_rink();
    config.host_secret = "own-game";
    config.match.team_size = team_size;
    config.match.periods = 2;
    config.match.period_seconds = period_seconds;
    config.match.overtime_seconds = 0;
    return config;
}

class Evening : public testing::Test {
protected:
    explicit Evening(const ServerConfig& config = evening_config()) : match{config} {
        match.step_ms = 16;
        for (TestClient* client : {&ann, &bob}) client->frame_rate = 30;
    }

    void ask(TestClient& client, const ClientMessage& request) {
        client.session->send(request);
        match.run_seconds(0.15);
    }

    void crash(TestClient& client) {
        client.cut_link();
        client.session.reset();
    }

    void leave(TestClient& client) {
        client.session.reset();
        match.run_seconds(0.15);
    }

    // From another machine, with nothing but his key.
    TestClient& come_back(const TestClient& before, const std::string& name) {
        match.next_person = before.person;
        return match.join({.seats = {{.name = name}}}, {}, "198.51.100.7");
    }

    [[nodiscard]] bool reach(Phase phase, double max_seconds = 120) {
        const bool reached = match.run_until([&] { return match.truth().match.phase == phase; }, max_seconds);
        match.run_seconds(0.15);
        return reached;
    }

    [[nodiscard]] AdminAnswer admin(const std::string& line) {
        AdminAnswer answer = match.core().administer(line, match.now());
        match.run_seconds(0.15);
        return answer;
    }

    static Team side_of(const TestClient& client) { return team_of(client.slot()); }

    OnlineMatch match;
    TestClient& ann = match.play("Ann");
    TestClient& bob = match.play("Bob");
};

TEST_F(Evening, TheOwnerMovesAnyoneAnywhereEvenWhileTheTeamsAreLocked) {
    TestClient& fan = match.join({.name = "Fan"});
    ask(ann, SetOptions{{.teams_locked = true}});
    ask(ann, MoveSeat{bob.id(), 0, side_of(ann)});
    ask(ann, MoveSeat{fan.id(), 0, Team::Away});
    EXPECT_EQ(side_of(bob), side_of(ann));
    EXPECT_EQ(side_of(fan), Team::Away);

    ask(ann, MoveSeat{bob.id(), 0, std::nullopt});
    ask(bob, SetSeats{{{.name = "Bob"}}});
    EXPECT_THAT(bob.room().own_seats, IsEmpty());
    EXPECT_THAT(bob.notices, ElementsAre(HasSubstr("moved you to the stands")));

    for (TestClient* client : {&bob, &fan}) {
        client->cut_link();
        client->path->cut = false;
    }
    match.run_seconds(5);
    EXPECT_THAT(fan.room().own_seats, SizeIs(1)) << "a reconnection undid the move";
    EXPECT_THAT(bob.room().own_seats, IsEmpty());
}

TEST_F(Evening, NoNewPowerWorksForAnyoneButTheOwner) {
    const std::vector<ClientMessage> commands{MoveSeat{ann.id()}, HandOver{bob.id()},
                                              ReserveSeats{bob.id(), true}, SetKits{},
                                              OwnersCall::HoldCountdown};
    for (const ClientMessage& command : commands) ask(bob, command);
    EXPECT_THAT(bob.notices, testing::AllOf(SizeIs(commands.size()), testing::Each(HasSubstr("owner"))));
}

TEST_F(Evening, TheRoomIsHandedOverAndEveryoneIsTold) {
    TestClient& fan = match.join({.name = "Fan"});
    ask(ann, HandOver{fan.id()});
    EXPECT_TRUE(fan.room().owner);
    EXPECT_THAT(bob.chat, Contains(Field(&ChatLine::text, "Fan owns the room now.")));
}

TEST_F(Evening, TheOwnerHoldsAndCancelsTheCountdown) {
    ask(ann, SetReady{true});
    ask(ann, OwnersCall::HoldCountdown);
    ask(bob, SetReady{true});
    EXPECT_TRUE(bob.room().countdown_held);
    EXPECT_FALSE(reach(Phase::Faceoff, 25));
    ask(ann, OwnersCall::ReleaseCountdown);
    EXPECT_GT(match.truth().match.phase_ticks, 0);
    ask(ann, OwnersCall::CancelCountdown);
    EXPECT_FALSE(reach(Phase::Faceoff, 65));
}

TEST_F(Evening, WhenOnlyTheOwnerStartsBeingReadyDoesNot) {
    ask(ann, SetOptions{{.owner_starts = true}});
    for (TestClient* client : {&ann, &bob}) ask(*client, SetReady{true});
    EXPECT_FALSE(reach(Phase::Faceoff, 65));
    EXPECT_TRUE(admin("start").done);
    EXPECT_TRUE(reach(Phase::Faceoff, 3));
    EXPECT_THAT(admin("start /").lines, ElementsAre(HasSubstr("already started")));
}

TEST_F(Evening, AnOwnerWhoSitsStillLosesTheRoomOnlyAfterKeepingSomeoneWaiting) {
    ask(ann, SetOptions{{.owner_starts = true}});
    match.run_seconds(95);
    ask(bob, SetReady{true});
    match.run_seconds(85);
    EXPECT_TRUE(ann.room().owner);
    ASSERT_TRUE(match.run_until([&] { return bob.room().owner; }, 6));
    match.run_seconds(0.15);
    EXPECT_THAT(ann.notices, ElementsAre(HasSubstr("to have the room back")));
    ask(ann, Say{"back"});
    EXPECT_TRUE(ann.room().owner);
}

TEST_F(Evening, TheOwnerSeesEveryoneInTheStands) {
    for (int fan = 0; fan < 26; ++fan) match.watch().frame_rate = 10;
    match.run_seconds(0.15);
    EXPECT_THAT(ann.session->spectator_list().spectators, SizeIs(26));
    EXPECT_THAT(bob.session->spectator_list().spectators, SizeIs(max_listed_names));
    ask(ann, HandOver{bob.id()});
    EXPECT_THAT(ann.session->spectator_list().spectators, SizeIs(max_listed_names));
    ask(bob, MoveSeat{bob.session->spectator_list().spectators.at(25).member, 0, Team::Home});
    EXPECT_THAT(bob.session->spectator_list().spectators, SizeIs(25));
}

TEST_F(Evening, TheAdminMovesOnePersonOfASharedMachine) {
    const TestClient& family = match.join({.seats = {{0, "Cy"}, {1, "Di Di"}}});
    EXPECT_TRUE(admin("move \"di di\" STANDS").done);
    EXPECT_THAT(family.room().own_seats, ElementsAre(Field(&OwnSeat::seat, 0)));
    EXPECT_TRUE(admin("move Ann away").done);
    EXPECT_EQ(side_of(ann), Team::Away);
    EXPECT_THAT(admin("move Ann upstairs").lines, ElementsAre(HasSubstr("home|away|stands")));
}

TEST_F(Evening, TeamsHaveNamesAndColoursThatEveryoneCanTellApart) {
    const Kits kits{{"Owls", KitColor::Gold}, {"Ravens", KitColor::Black}};
    ask(ann, SetKits{kits});
    ask(ann, SetKits{{{"Owls", KitColor::Red}, {"Frogs", KitColor::Green}}});
    ask(ann, SetKits{{{"Owls", KitColor::Red}, {"0wls", KitColor::Blue}}});
    EXPECT_THAT(ann.notices, ElementsAre(HasSubstr("colour-blind"), HasSubstr("different names")));
    match.start();
    EXPECT_EQ(match.watch().session->kits(), kits);
    EXPECT_EQ(bob.session->scoresheet().kits, kits);
    EXPECT_TRUE(are_distinct(Kits{}.home.color, Kits{}.away.color));
}

TEST_F(Evening, AShirtNumberGoesToTheFirstOnTheTeamWhoWantsIt) {
    ask(ann, SetSeats{{{.name = "Ann", .number = 99}}});
    ask(bob, SetSeats{{{.name = "Bob", .number = 99}}});
    EXPECT_THAT(ann.room().players, ElementsAre(Field(&Player::number, 99), Field(&Player::number, 99)));
    ask(ann, MoveSeat{bob.id(), 0, side_of(ann)});
    EXPECT_THAT(ann.room().players,
                ElementsAre(Field(&Player::number, 99), Field(&Player::number, std::nullopt)));
    match.start();
    EXPECT_THAT(bob.session->scoresheet().skaters, Contains(Field(&SkaterLine::number, 99)).Times(1));
}

TEST_F(Evening, NoNameCanPassForAnotherOrForABot) {
    const auto given = [&](const std::string& name) {
        TestClient& client = match.join({.name = name});
        return match.core().room()->members().at(client.id()).name();
    };
    EXPECT_EQ(given("Marco"), "Marco");
    EXPECT_EQ(given("Mаrco"), "Mаrco 2");
    EXPECT_EQ(given("Ｍarcο"), "Ｍarcο 3");
    EXPECT_EQ(given("Ⲙarⲥⲟ"), "Ⲙarⲥⲟ 4");
    EXPECT_EQ(given("𝐌𝐚𝐫𝐜𝐨"), "𝐌𝐚𝐫𝐜𝐨 5");
    EXPECT_EQ(given("Mar\u200Bco"), "Marco 6");
    EXPECT_EQ(given("Carl"), "Carl");
    EXPECT_EQ(given("Ϲarl"), "Ϲarl 2");
    EXPECT_EQ(given("Bill"), "Bill");
    EXPECT_EQ(given("BiII"), "BiII 2");
    EXPECT_EQ(given("Bot 4"), "Bot 4 (player)");
    EXPECT_EQ(given("Cog (bot)"), "Cog (bot) (player)");
    EXPECT_EQ(given("вot l7"), "вot l7");
    EXPECT_EQ(given("Вot l7"), "Вot l7 (player)");
    for (const char* expected : {"Bot", "Bot 2", "Bot 7"}) EXPECT_EQ(given("Bot"), expected);
    EXPECT_TRUE(admin("kick \"Bot 4\"").done);
}

TEST_F(Evening, AnOwnerWhoLeavesAndComesBackHasTheRoomAgain) {
    leave(ann);
    EXPECT_TRUE(bob.room().owner);
    EXPECT_FALSE(match.play("Ann").room().owner) << "a name is not a person";
    EXPECT_TRUE(come_back(ann, "Annie").room().owner);
}

TEST_F(Evening, AnOwnerWhoPausesAndWalksAwayHoldsNobodyUp) {
    match.start();
    ask(ann, SetPaused{true});
    match.run_seconds(91);
    EXPECT_TRUE(bob.room().owner);
    EXPECT_THAT(bob.chat, Contains(Field(&ChatLine::text, HasSubstr("Bob stands in"))));
    ask(bob, Kick{ann.id()});
    EXPECT_TRUE(ann.joined());
    ask(bob, SetPaused{false});
    EXPECT_TRUE(match.run_until([&] { return !match.truth().match.paused; }, 4));
    ann.input.set_steer({1, 0});
    match.run_seconds(0.3);
    EXPECT_TRUE(ann.room().owner);
}

TEST_F(Evening, APauseWithNobodyThereEndsForASpectatorAndForAShutdown) {
    leave(bob);
    match.start();
    ask(ann, SetPaused{true});
    match.run_seconds(310);
    EXPECT_TRUE(match.truth().match.paused) << "alone, she may pause for as long as she likes";
    TestClient& fan = match.watch();
    EXPECT_TRUE(match.run_until([&] { return !match.truth().match.paused; }, 4));

    leave(fan);
    ask(ann, SetPaused{true});
    match.core().wind_down();
    EXPECT_TRUE(match.run_until([&] { return !match.truth().match.paused; }, 95));
}

TEST_F(Evening, NeighboursBehindOneRouterAreJudgedAlone) {
    TestClient& cy = match.play("Cy");
    TestClient& fan = match.watch();
    ask(bob, CallVote{ann.id()});
    ask(cy, CastVote{false});
    ask(cy, CallVote{ann.id()});
    EXPECT_THAT(cy.notices, IsEmpty());
    ask(bob, CastVote{false});

    ask(ann, Kick{bob.id()});
    EXPECT_EQ(come_back(bob, "Rob").session->cause(), DisconnectReason::RecentlyKicked);
    TestClient& stranger = match.play("Bob");
    ASSERT_TRUE(stranger.joined());

    // But a second kick there looks like one person with new keys.
    ask(ann, Kick{stranger.id()});
    EXPECT_EQ(match.play("Bob").session->cause(), DisconnectReason::RecentlyKicked);
    fan.cut_link();
    match.run_seconds(16);
    fan.path->cut = false;
    match.run_seconds(7);
    EXPECT_TRUE(fan.joined() && !fan.session->reconnecting());
}

TEST_F(Evening, AMuteFollowsThePersonAndNotHisNeighbour) {
    const MemberId number = bob.id();
    ASSERT_TRUE(admin("mute Bob").done);
    leave(bob);
    TestClient& again = come_back(bob, "Rob");
    EXPECT_EQ(again.id(), number) << "players mute a member by his number";
    TestClient& neighbour = match.play("Cy");
    for (TestClient* client : {&again, &neighbour}) ask(*client, Say{"hi"});
    EXPECT_THAT(again.notices, ElementsAre(HasSubstr("muted")));
    EXPECT_THAT(neighbour.notices, IsEmpty());
    EXPECT_FALSE(admin("unmute Cy").done);
    ASSERT_TRUE(admin("unmute Rob").done);
    ask(again, Say{"sorry"});
    EXPECT_EQ(ann.chat.back().text, "sorry");
}

TEST_F(Evening, BothPlayersOfACrashedMachineGetTheirSeatsBack) {
    TestClient& family = match.join({.seats = {{0, "Cy"}, {1, "Di"}}});
    match.start();
    const std::vector<OwnSeat> seats = family.room().own_seats;
    crash(family);
    match.run_seconds(3);
    TestClient& again = come_back(family, "Cy");
    ask(again, SetSeats{{{.name = "Cy", .away = true}}});
    EXPECT_THAT(again.room().own_seats, ElementsAre(seats[0]));
    EXPECT_THAT(again.room().players, SizeIs(4));
    ask(again, SetSeats{{{0, "Cy"}, {1, "Di"}}});
    EXPECT_EQ(again.room().own_seats, seats);
    EXPECT_THAT(again.session->scoresheet().skaters, Contains(Field(&SkaterLine::name, "Di")).Times(1));
}

TEST_F(Evening, ASecondGameWithTheSameKeyIsAnotherPlayerWithNoSecondVote) {
    TestClient& twin = come_back(bob, "Bob");
    EXPECT_NE(twin.id(), bob.id());
    ask(bob, CallVote{ann.id()});
    EXPECT_THAT(bob.notices, ElementsAre(HasSubstr("at least two")));
    match.start();
    EXPECT_THAT(ann.session->scoresheet().skaters, SizeIs(3));
    ASSERT_TRUE(admin("mute Bob").done);
    ask(twin, Say{"hi"});
    EXPECT_THAT(twin.notices, ElementsAre(HasSubstr("muted")));
}

TEST_F(Evening, AForgedProofLetsNobodyIn) {
    const Join join{.proof = bob.person->prove(bob.session->server_key(), {})};
    const auto forger = match.connect();
    std::optional<DisconnectReason> cause;
    ASSERT_TRUE(match.run_until([&] {
        while (const auto event = forger->poll(match.now())) {
            if (const auto* opened = std::get_if<Opened>(&*event))
                forger->send(opened->peer, Channel::Control, encode(ClientMessage{join}));
            if (const auto* closed = std::get_if<Closed>(&*event)) cause = closed->cause;
        }
        forger->flush();
        return cause.has_value();
    }));
    EXPECT_EQ(cause, DisconnectReason::BadHandshake);
}

class EveningDuel : public Evening {
protected:
    EveningDuel() : Evening{evening_config(1)} {}
};

TEST_F(EveningDuel, AKeptSeatYieldsAfterAMinuteUnlessItIsReserved) {
    match.start();
    ask(ann, ReserveSeats{bob.id(), true});
    crash(ann);
    crash(bob);
    match.run_seconds(16);
    TestClient& cy = match.play("Cy");
    TestClient& di = match.play("Di");
    EXPECT_TRUE(cy.room().owner) << "those who wait cannot stop the match";
    match.run_seconds(55);
    EXPECT_THAT(cy.room().own_seats, IsEmpty());
    match.run_seconds(30);
    EXPECT_THAT(cy.room().own_seats, SizeIs(1));
    EXPECT_THAT(di.room().own_seats, IsEmpty());
    ask(cy, ReserveSeats{cy.room().players.at(1).member, false});
    match.run_seconds(1);
    EXPECT_THAT(di.room().own_seats, SizeIs(1));
}

TEST_F(Evening, SomeoneWhoHasDroppedNeverJoinsTheQueue) {
    TestClient& pair = match.join({.seats = {{0, "Cy"}, {1, "Di"}}});
    crash(pair);
    match.run_seconds(3);
    come_back(pair, "Cy");
    ask(ann, OwnersCall::PresetDuel);
    EXPECT_THAT(ann.session->spectator_list().queue, ElementsAre(Field(&ListedSpectator::name, "Cy")));
}

TEST_F(EveningDuel, AMoveToAFullTeamIsATrade) {
    TestClient& cy = match.play("Cy");
    ask(ann, MoveSeat{ann.id(), 0, Team::Away});
    EXPECT_EQ(side_of(bob), Team::Home);
    ask(ann, MoveSeat{cy.id(), 0, Team::Home});
    EXPECT_EQ(side_of(cy), Team::Home);
    EXPECT_EQ(bob.room().queue_place, 1);
}

TEST_F(EveningDuel, WhileTheTeamsAreLockedWatchingAndPlayingAgainChangesNoSide) {
    ask(ann, SetOptions{{.teams_locked = true}});
    ask(ann, SetSeats{});
    ask(bob, SetSeats{});
    ask(bob, SetSeats{{{.name = "Bob"}}});
    EXPECT_EQ(side_of(bob), Team::Away);
    leave(bob);
    TestClient& again = come_back(bob, "Bob");
    EXPECT_EQ(side_of(again), Team::Away);

    match.play("Cy");
    leave(again);
    ask(ann, SetSeats{{{.name = "Ann"}}});
    EXPECT_EQ(ann.room().queue_place, 1) << "her own side is full, and she must wait for it";
}

class EveningOfShortMatches : public Evening {
protected:
    EveningOfShortMatches() : Evening{evening_config(2, 15)} {}
};

TEST_F(EveningOfShortMatches, TheLineUpHoldsWhenLockedOrWithTheRotationOff) {
    match.join({.seats = {{0}, {1}}});
    const TestClient& fifth = match.play("Fifth");
    for (const RoomOptions& options : {RoomOptions{.teams_locked = true}, RoomOptions{.no_rotation = true}}) {
        ask(ann, SetOptions{options});
        ask(ann, OwnersCall::Start);
        ASSERT_TRUE(reach(Phase::Final));
        ASSERT_TRUE(reach(Phase::WarmUp));
        EXPECT_EQ(fifth.room().queue_place, 1);
    }
}

TEST_F(EveningOfShortMatches, CreditFollowsThePersonAndTheSideThatHePlayedForMost) {
    ann.play_like_a_bot(BotLevel::Hard);
    match.start();
    ask(ann, SetSeats{{{.name = "Annie"}}});
    ASSERT_TRUE(match.run_until(
        [&] { return match.truth().match.period == 2 && match.truth().match.clock_ticks > to_ticks(13.5); },
        120));
    ask(bob, SetSeats{{{.name = "Bob", .team = side_of(ann)}}});
    match.play("Latecomer", {}, side_of(ann));
    ASSERT_TRUE(reach(Phase::Final));
    ASSERT_GT(match.truth().match.score.home, match.truth().match.score.away);
    ask(bob, SetSeats{{{.name = "Robert"}}});
    const auto row = [](const std::string& name, std::uint32_t wins) {
        return testing::AllOf(Field(&TonightRow::name, name), Field(&TonightRow::played, 1),
                              Field(&TonightRow::wins, wins));
    };
    EXPECT_THAT(ann.session->tonight().rows, ElementsAre(row("Annie", 1), row("Robert", 0)));
}

TEST_F(EveningOfShortMatches, TwoPeopleWhoUsedOneNameHaveRowsThatDiffer) {
    ask(ann, SetKits{{{"Owls", KitColor::Gold}, {"", KitColor::Black}}});
    for (int round = 0; round < 2; ++round) {
        TestClient& cy = match.play("Cy");
        ask(ann, OwnersCall::Start);
        ASSERT_TRUE(reach(Phase::Faceoff) && reach(Phase::Final));
        leave(cy);
    }
    const auto named = [](const char* name) { return Field(&TonightRow::name, name); };
    EXPECT_THAT(ann.session->tonight().rows,
                testing::UnorderedElementsAre(named("Ann"), named("Bob"), named("Cy 2"), named("Cy")));
    EXPECT_THAT(match.log(), HasSubstr(" ('Owls', gold), away "));
    EXPECT_THAT(match.log(), HasSubstr(" ('Away', black)"));
}

TEST_F(EveningOfShortMatches, NothingTellsTheDelayedStandsOrTheRoomListEarly) {
    TestClient& fan = match.watch();
    ann.play_like_a_bot(BotLevel::Hard);
    ask(ann, SetOptions{{.spectator_delay_s = 5}});
    match.start();
    ASSERT_TRUE(reach(Phase::Celebration));
    fan.chat.clear();
    ask(ann, Say{"What a goal"});
    EXPECT_EQ(match.core().status().listed_rooms.at(0).score, PerTeam<std::int32_t>{});
    ask(ann, OwnersCall::Stop);
    ask(ann, OwnersCall::Shuffle);
    leave(bob);
    EXPECT_THAT(fan.chat, IsEmpty());
    match.run_seconds(5);
    EXPECT_THAT(fan.chat, SizeIs(4));
}

ServerConfig with_idling() {
    ServerConfig config = evening_config({}, 4);
    config.idle_seconds = 9;
    return config;
}

class EveningOfIdlers : public Evening {
protected:
    EveningOfIdlers() : Evening{with_idling()} {}
};

TEST_F(EveningOfIdlers, EachMatchStartsTheIdleTimeAfresh) {
    for (int round = 0; round < 2; ++round) {
        ask(ann, OwnersCall::Start);
        ASSERT_TRUE(reach(Phase::Final));
        EXPECT_THAT(bob.room().own_seats, SizeIs(1));
        EXPECT_EQ(bob.room().idle_seconds_left, std::nullopt);
    }
}

TEST_F(EveningOfIdlers, TheHostIsAdminCannotBeKickedAndHasTheRoomBack) {
    TestClient& host = match.join({.seats = {{.name = "Host"}}, .host_secret = "own-game"});
    EXPECT_FALSE(match.join({.host_secret = "a guess"}).room().owner);
    EXPECT_EQ(ann.room().host_member, host.id());
    ask(host, SetMatch{{.period_seconds = 60}});
    ann.play_like_a_bot();
    bob.play_like_a_bot();
    match.start();
    ASSERT_TRUE(match.run_until([&] { return ann.room().owner; }));
    ask(ann, Kick{host.id()});
    ask(bob, CallVote{host.id()});
    EXPECT_FALSE(admin("kick Host").done);
    EXPECT_THAT(ann.notices, Contains(HasSubstr("cannot be kicked")));
    EXPECT_THAT(bob.notices, Contains(HasSubstr("cannot be kicked")));

    ask(host, SetSeats{{{.name = "Host"}}});
    EXPECT_TRUE(host.room().owner);
    ask(host, AdminCommand{"kick Bob"});
    EXPECT_EQ(bob.session->cause(), DisconnectReason::Kicked);
}

TEST(FullRoom, ItsStateFitsOneMessageWhateverTheNames) {
    const std::string name(name_limit.bytes, 'x');
    RoomState room{.spectators = 4000,
                   .owner = true,
                   .owner_member = UINT32_MAX,
                   .options = {true, true, true, 4000, 60, true, true},
                   .pause = Pause::Resuming,
                   .pause_seconds = 60,
                   .vote = VoteState{UINT32_MAX, name, 9, 9, 30, true},
                   .queue_place = 4000,
                   .idle_seconds_left = 4000,
                   .countdown_held = true,
                   .host_member = UINT32_MAX};
    room.players.assign(slot_count, {9, name, true, true, UINT32_MAX, true, 3, 99, true});
    room.own_seats.assign(max_seats, {3, 9});
    EXPECT_LE(encode(ServerMessage{room}).size(), max_message_bytes);
}

}  // namespace
}  // namespace bankshot
