// A night that runs itself, over the wire: the next match, being present, hidden tabs and second tabs.
#include <gmock/gmock.h>

#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

class NightOfDuels : public testing::Test {
protected:
    explicit NightOfDuels(int period_seconds = 2, int idle_seconds = 0)
        : match{config_with(period_seconds, idle_seconds)} {
        match.step_ms = 16;
        for (TestClient* client : {&ann, &bob}) client->frame_rate = 15;
    }

    static ServerConfig config_with(int period_seconds, int idle_seconds) {
        ServerConfig config = empty_rink();
        config.idle_seconds = idle_seconds;
        config.match.team_size = 1;
        config.match.periods = 1;
        config.match.period_seconds = period_seconds;
        config.match.overtime_seconds = 0;
        return config;
    }

    void ask(TestClient& client, const ClientMessage& request) {
        client.session->send(request);
        match.run_seconds(0.3);
    }

    void reach(Phase phase) {
        ASSERT_TRUE(match.run_until([&] { return match.truth().match.phase == phase; }, 200));
        match.run_seconds(0.3);
    }

    TestClient& second_tab(IfHere if_here, bool plays) {
        match.next_person = ann.person;
        Join join{.name = "Ann", .if_here = if_here};
        if (plays) join.seats = {{.name = "Ann"}};
        TestClient& tab = match.join(join);
        match.run_seconds(0.3);
        return tab;
    }

    [[nodiscard]] const Member::Name& name_of(const TestClient& client) {
        return match.core().room()->members().at(client.id()).names.at(0);
    }

    OnlineMatch match;
    TestClient& ann = match.play("Ann");
    TestClient& bob = match.play("Bob");
};

TEST_F(NightOfDuels, TheLobbySaysWhoPlaysNextWhileTheScoreKeepsItsTeams) {
    TestClient& sofa = match.join({.seats = {{0, "Cy"}, {1, "Di"}}});
    ask(ann, SetOptions{{.next_match = NextMatchMode::Rotate}});
    ask(ann, OwnersCall::Start);
    reach(Phase::Live);
    EXPECT_EQ(ann.session->next_up(), (NextUp{{}, {"Cy", "Di"}, 2}));
    reach(Phase::Final);
    const NextUp promised = ann.session->next_up();
    EXPECT_THAT(promised.sitting_out, testing::UnorderedElementsAre("Ann", "Bob"));
    EXPECT_THAT(ann.room().players, ElementsAre(Field(&Player::name, "Ann"), Field(&Player::name, "Bob")));
    reach(Phase::WarmUp);
    EXPECT_EQ(sofa.session->next_up(), promised);
    EXPECT_EQ(sofa.room().own_seats.size(), 2U);

    ask(ann, OwnersCall::Start);
    reach(Phase::Final);
    ask(ann, MoveSeat{sofa.id(), 1, Team::Home});
    reach(Phase::WarmUp);
    EXPECT_THAT(ann.session->next_up().teams.home, ElementsAre("Di")) << "the owner has the last word";
}

TEST_F(NightOfDuels, ASecondTabIsAskedAndMayTakeOver) {
    EXPECT_EQ(second_tab(IfHere::Ask, true).session->cause(), DisconnectReason::AlreadyHere);
    const Slot slot = ann.slot();
    const TestClient& tab = second_tab(IfHere::TakeOver, true);
    EXPECT_EQ(tab.id(), ann.id());
    EXPECT_EQ(tab.slot(), slot);
    EXPECT_TRUE(tab.room().owner);
    EXPECT_EQ(name_of(tab).given, "Ann");
    EXPECT_EQ(ann.session->cause(), DisconnectReason::Replaced);
}

TEST_F(NightOfDuels, ASecondTabThatWatchesTakesNoSeatAndIsTheSamePersonOnceItPlays) {
    const PersonId person = name_of(ann).person;
    ann.frozen = true;
    match.run_seconds(3);
    TestClient& first_watcher = second_tab(IfHere::Ask, false);
    ann.frozen = false;
    TestClient& tab = second_tab(IfHere::TakeOver, false);
    EXPECT_EQ(tab.id(), first_watcher.id());
    EXPECT_EQ(name_of(tab).given, "Ann (watching)");
    ask(tab, SetSeats{{{.name = "Ann"}}});
    EXPECT_THAT(tab.notices, ElementsAre(HasSubstr("another tab")));
    EXPECT_EQ(ann.room().own_seats.size(), 1U);

    ask(ann, SetSeats{});
    ask(tab, SetSeats{{{.name = "Ann"}}});
    EXPECT_EQ(tab.room().own_seats.size(), 1U);
    EXPECT_EQ(name_of(tab).given, "Ann");
    EXPECT_EQ(name_of(tab).person, person);
    EXPECT_EQ(name_of(ann).given, "Ann (watching)");
}

TEST_F(NightOfDuels, TheRoomAndAReservationFollowAPersonFromTabToTab) {
    TestClient& first = second_tab(IfHere::TakeOver, true);
    TestClient& second = second_tab(IfHere::Ask, false);
    ask(first, ReserveSeats{first.id(), true});
    ask(first, SetSeats{});
    ask(second, SetSeats{{{.name = "Ann"}}});
    EXPECT_TRUE(second.room().owner);
    EXPECT_THAT(match.core().room()->seating().reserved, ElementsAre(second.id()));

    second.session.reset();
    match.run_seconds(0.3);
    ask(first, SetSeats{{{.name = "Ann"}}});
    EXPECT_TRUE(first.room().owner);
}

TEST_F(NightOfDuels, ASecondTabIsNotMovedOnToTheIceAndIsNoWayRoundAKick) {
    TestClient& tab = second_tab(IfHere::Ask, false);
    ask(ann, MoveSeat{tab.id(), 0, Team::Away});
    EXPECT_THAT(ann.notices, ElementsAre(HasSubstr("second tab")));

    ask(ann, HandOver{bob.id()});
    ask(bob, Kick{ann.id()});
    ask(tab, SetSeats{{{.name = "Ann"}}});
    EXPECT_THAT(tab.notices, ElementsAre(explain(DisconnectReason::RecentlyKicked)));
    EXPECT_TRUE(tab.room().own_seats.empty());
}

class NightWithIdlers : public NightOfDuels {
protected:
    NightWithIdlers() : NightOfDuels{125, 4} {
        ann.steering = [](OwnSeat /*seat*/, const World& world) {
            Input input;
            input.set_steer({0, world.tick / 30 % 2 == 0 ? 0.2 : -0.2});
            return input;
        };
        match.start();
    }

    void hide_bob(bool hidden) { ask(bob, SetSeats{{{.name = "Bob", .away = hidden, .hidden = hidden}}}); }
};

TEST_F(NightWithIdlers, APlayerInAMenuIsNotIdle) {
    for (int touch = 0; touch < 4; ++touch) {
        match.run_seconds(2);
        ask(bob, Present{});
    }
    EXPECT_EQ(bob.room().own_seats.size(), 1U);
    match.run_seconds(5);
    EXPECT_TRUE(bob.room().own_seats.empty());
}

TEST_F(NightWithIdlers, AHiddenTabMakesWayForTheQueueAfterAMinuteAndIsThenNext) {
    hide_bob(true);
    TestClient& cy = match.play("Cy");
    cy.frame_rate = 15;
    match.run_seconds(58);
    EXPECT_EQ(bob.room().own_seats.size(), 1U);
    match.run_seconds(3);
    EXPECT_EQ(cy.room().own_seats.size(), 1U);
    hide_bob(false);
    EXPECT_THAT(ann.session->next_up().sitting_out, ElementsAre("Bob"));
}

TEST(Status, TellsNoScoreThatIsBehindAPassword) {
    for (const auto& [server, room] : {std::pair{"", ""}, {"sesame", ""}, {"", "sesame"}}) {
        ServerConfig config = empty_rink();
        config.password = server;
        config.match.goalies = {GoalieLevel::None, GoalieLevel::None};
        OnlineMatch match{config};
        match.step_ms = 16;
        TestClient& ann = match.join({.room = "pond",
                                      .password = server,
                                      .seats = {{.name = "Ann"}},
                                      .open = OpenRoom{.listed = true, .password = room}});
        ann.frame_rate = 30;
        ann.play_like_a_bot(BotLevel::Hard);
        ann.session->send(OwnersCall::Start);
        ASSERT_TRUE(match.run_until([&] { return ann.session->confirmed().match.score.home > 0; }, 60));
        const bool open = config.password.empty() && std::string_view{room}.empty();
        EXPECT_EQ(match.core().status().listed_rooms.back().score.home, open ? 1 : 0);
    }
}

}  // namespace
}  // namespace bankshot
