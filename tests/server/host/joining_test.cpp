#include <gmock/gmock.h>

#include "common/wire/text.hpp"
#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

int on_ice(const World& world, Team team) {
    return static_cast<int>(
        std::ranges::count_if(slots_of(team), [&](Slot slot) { return world.skaters[slot].on_ice; }));
}

// Speaks through a bare connection, as a broken or modified client would.
struct RawClient {
    explicit RawClient(OnlineMatch& match) : transport{match.connect()} {
        const auto opened = [&] {
            if (const auto event = transport->poll(match.now()); event && !server) {
                server = std::get<Opened>(*event).peer;
                proof =
                    PersonKey::generate().prove(transport->server_key(), std::get<Opened>(*event).challenge);
            }
            return server.has_value();
        };
        EXPECT_TRUE(match.run_until(opened));
    }

    void send(Channel channel, const Bytes& bytes) const { transport->send(*server, channel, bytes); }

    std::unique_ptr<Transport> transport;
    std::optional<PeerId> server;
    PersonProof proof;
};

TEST(Joining, TwoPeopleFaceEachOtherWithBotsInTheOtherPlaces) {
    OnlineMatch match;
    TestClient& ann = match.play("Ann");
    TestClient& bob = match.play("Bob");
    TestClient& fan = match.watch();
    match.run_seconds(0.2);
    EXPECT_NE(team_of(ann.slot()), team_of(bob.slot()));
    EXPECT_THAT(fan.session->room().players,
                ElementsAre(Field(&Player::name, "Ann"), Field(&Player::name, "Bob")));
    EXPECT_TRUE(fan.session->room().own_seats.empty());
    EXPECT_EQ(ann.session->room().spectators, 1);
    for (const Team team : both_teams) EXPECT_EQ(on_ice(fan.picture(), team), 3);
}

TEST(Joining, PeopleComeAndGoInEveryPhase) {
    OnlineMatch match{{.match = {.periods = 2,
                                 .period_seconds = 12,
                                 .overtime_seconds = 0,
                                 .goalies = {GoalieLevel::None, GoalieLevel::None}}}};
    TestClient& fan = match.watch();
    for (const Phase phase : {Phase::WarmUp, Phase::Faceoff, Phase::Live, Phase::Celebration,
                              Phase::Intermission, Phase::Final}) {
        ASSERT_TRUE(match.run_until([&] { return match.truth().match.phase == phase; }, 200));
        TestClient& guest = match.play("Guest");
        guest.input.set_steer({0.1, 0.2});
        match.run_seconds(0.2);
        const Slot slot = guest.slot();
        EXPECT_EQ(match.truth().skaters[slot].input.steer(), guest.input.steer());
        EXPECT_EQ(guest.picture().match.score, match.truth().match.score);
        guest.session.reset();
        match.run_seconds(0.2);
        EXPECT_TRUE(match.truth().skaters[slot].on_ice);
        EXPECT_NE(match.truth().skaters[slot].input.steer(), guest.input.steer());
        EXPECT_TRUE(fan.session->room().players.empty());
    }
    EXPECT_TRUE(match.run_until([&] { return match.truth().match.phase == Phase::Live; })) << "no next match";
}

TEST(Joining, TheLastPlayerOfATeamLeavesWithThePuck) {
    for (const BotLevel bots : {BotLevel::None, BotLevel::Normal}) {
        OnlineMatch match{{.match = {.team_size = 1, .bots = {bots, bots}}}};
        TestClient& ann = match.play("Ann");
        TestClient& bob = match.play("Bob");
        ann.input.set_steer({1, 0});
        match.start();
        const Slot slot = ann.slot();
        ASSERT_TRUE(match.run_until([&] { return match.truth().possession.carrier == slot; }));
        ann.session.reset();
        match.run_seconds(0.1);
        EXPECT_EQ(bob.picture().skaters[slot].on_ice, bots != BotLevel::None);
        EXPECT_EQ(bob.picture().possession.carrier.has_value(), bots != BotLevel::None);
        match.run_seconds(2);
        EXPECT_TRUE(bob.joined());
    }
}

TEST(Joining, TeamsGrowWithThePeopleAndShrinkOnlyAtAStoppage) {
    OnlineMatch match{{.match = {.period_seconds = 3}}};
    match.play("Ann");
    match.start();
    TestClient& family = match.join(
        {.seats = {{0, "A", Team::Away}, {1, "B", Team::Away}, {2, "C", Team::Away}, {3, "D", Team::Away}}});
    EXPECT_EQ(family.session->room().own_seats.size(), 4);
    for (const Team team : both_teams) EXPECT_EQ(on_ice(match.truth(), team), 4);
    family.session.reset();
    match.run_seconds(0.2);
    EXPECT_EQ(on_ice(match.truth(), Team::Away), 4);
    ASSERT_TRUE(match.run_until([&] { return match.truth().match.period == 2; }));
    match.run_seconds(0.1);
    for (const Team team : both_teams) EXPECT_EQ(on_ice(match.truth(), team), 3);
}

TEST(Joining, ABotCoversASilentPlayerWithinASecondAndHandsBack) {
    OnlineMatch match;
    TestClient& ann = match.play("Ann");
    TestClient& fan = match.watch();
    ann.input.set_steer({0.1, 0.2});
    match.start();
    ann.frozen = true;
    match.run_seconds(1);
    EXPECT_TRUE(fan.session->room().players.at(0).away);
    EXPECT_NE(match.truth().skaters[ann.slot()].input.steer(), ann.input.steer());
    ann.frozen = false;
    match.run_seconds(0.3);
    EXPECT_FALSE(fan.session->room().players.at(0).away);
    EXPECT_EQ(match.truth().skaters[ann.slot()].input.steer(), ann.input.steer());
}

TEST(Joining, ASpectatorTakesASeatAndGivesItBack) {
    OnlineMatch match;
    TestClient& ann = match.watch({.lag_ms = 80});
    ann.input.set_steer({0.1, 0.2});
    for (int visit = 0; visit < 2; ++visit) {
        ann.session->send(SetSeats{{{.name = "Ann", .team = Team::Away}}});
        match.run_seconds(1);
        EXPECT_EQ(team_of(ann.slot()), Team::Away);
        EXPECT_EQ(match.truth().skaters[ann.slot()].input.steer(), ann.input.steer());
        ann.session->send(SetSeats{});
        match.run_seconds(1);
        EXPECT_EQ(ann.session->room().spectators, 1);
        EXPECT_LE(ticks_between(match.truth().tick, ann.picture().tick), 0);
    }
}

TEST(Joining, BlankAndRepeatedNamesAreMadeDistinct) {
    OnlineMatch match;
    const std::string longest(name_limit.characters, 'x');
    for (const std::string& name : {std::string{"\u00A0\u200B"}, std::string{}, longest, longest})
        match.play(name, {}, Team::Home);
    EXPECT_THAT(match.watch().session->room().players,
                ElementsAre(Field(&Player::name, "Player"), Field(&Player::name, "Player 2"),
                            Field(&Player::name, longest), Field(&Player::name, longest.substr(2) + " 2")));
}

TEST(Joining, NamesStayTextInTheLog) {
    OnlineMatch match;
    match.play("%s {} \x1B[2J\nfake");
    EXPECT_THAT(match.log(), HasSubstr("'%s {} [2J fake' (192.0.2.1) joined\n"));
}

TEST(Refusals, EachNamesItsCause) {
    OnlineMatch match{
        {.password = "open sesame", .max_spectators = 1, .max_per_address = 3, .match = {.team_size = 1}}};
    const auto reason = [&](const Join& request, const std::string& address = "192.0.2.1") {
        return match.join(request, {.lag_ms = 50, .loss_pct = 20}, address).session->end_reason();
    };
    const Join player{.password = "open sesame", .seats = {{}}};
    const Join spectator{.password = "open sesame"};
    EXPECT_THAT(reason({.password = "open sesam"}), HasSubstr("Wrong password"));
    for (const Join& request : {player, player, spectator}) EXPECT_EQ(reason(request), "");
    EXPECT_THAT(reason(player, "192.0.2.2"), HasSubstr("full: every place on the ice and in the stands"));
    EXPECT_THAT(reason(spectator, "192.0.2.2"), HasSubstr("no more spectators"));
    EXPECT_THAT(reason(spectator), HasSubstr("from your address"));
    EXPECT_THAT(match.log(), testing::Not(HasSubstr("sesam")));
}

TEST(Refusals, AnotherProtocolOrSimulationIsToldWhoMustUpdate) {
    OnlineMatch match;
    const auto reason = [&](Version version) {
        Session session{[&](const std::string& /*key*/) { return match.connect(version); }, {}};
        EXPECT_TRUE(match.run_until([&] {
            session.update(match.now(), {});
            return session.state() == SessionState::Ended;
        }));
        return session.end_reason();
    };
    EXPECT_THAT(reason({.protocol = 99}), HasSubstr("The host must update the server"));
    EXPECT_THAT(reason({.simulation = simulation_revision + 1}),
                HasSubstr("The host must update the server"));
    EXPECT_THAT(reason({.protocol = 0}), HasSubstr("Update your game"));
    EXPECT_THAT(reason({.simulation = simulation_revision - 1}), HasSubstr("Update your game"));
}

TEST(Refusals, NobodyJoinsWithoutAKey) {
    OnlineMatch match;
    const RawClient raw{match};
    raw.send(Channel::Control, encode(Join{}));
    match.run_seconds(0.1);
    EXPECT_EQ(std::get<Closed>(raw.transport->poll(match.now()).value()).cause,
              DisconnectReason::BadHandshake);
    EXPECT_EQ(match.core().room(), nullptr);
}

TEST(Refusals, AJoinThatCannotBeReadIsRefusedAtOnceAndNotBlamedOnTheLink) {
    OnlineMatch match;
    for (const Join& request : {Join{.name = std::string(25, 'a')}, Join{.seats = {{.name = "\xFF"}}},
                                Join{.password = std::string(max_password_bytes + 1, 'a')}}) {
        const Time began = match.now();
        EXPECT_THAT(match.join(request).session->end_reason(), HasSubstr("could not read the request"));
        EXPECT_LT(seconds_between(began, match.now()), 1);
    }
}

TEST(BadMessages, AreDroppedAndCountedAndTheMatchGoesOn) {
    OnlineMatch match;
    TestClient& ann = match.play("Ann");
    const RawClient raw{match};
    raw.send(Channel::Control, encode(SetReady{true}));  // before joining
    raw.send(Channel::Control, encode(Join{.proof = raw.proof}));
    raw.send(Channel::Control, encode(Join{.proof = raw.proof}));
    raw.send(Channel::Snapshots, encode(SetReady{true}));
    for (int repeat = 0; repeat < 200; ++repeat) {
        for (const Channel channel : {Channel::Control, Channel::InputBatches})
            raw.send(channel, {0xFF, 0xFF, 0x01});
    }
    const Tick before = match.truth().tick;
    match.run_seconds(1);
    EXPECT_EQ(match.core().malformed(), 403);
    EXPECT_EQ(ticks_between(before, match.truth().tick), 60);
    EXPECT_TRUE(ann.joined());
    EXPECT_THAT(match.log(), HasSubstr("Malformed messages dropped so far: 403"));
    EXPECT_LT(match.log().size(), 400);
}

TEST(BadMessages, SendingInputsFasterGainsNothing) {
    OnlineMatch match{empty_rink()};
    TestClient& honest = match.play("Honest", {}, Team::Away);
    const RawClient cheat{match};
    cheat.send(Channel::Control, encode(Join{.seats = {{.team = Team::Home}}, .proof = cheat.proof}));
    cheat.send(Channel::Control, encode(SetReady{true}));
    honest.input.set_steer({1, 0});
    match.after_tick = [&] {
        // Four batches a tick, with steering beyond full, and for a seat that he does not have.
        const std::vector<Input> inputs(max_batch_ticks, Input{.steer_x = -128});
        for (Tick ahead = 1; ahead <= 4; ++ahead)
            cheat.send(Channel::InputBatches, encode(InputBatch{.newest_tick = match.truth().tick + 5 * ahead,
                                                                .seats = {{0, inputs}, {1, inputs}}}));
    };
    match.start();
    match.run_seconds(1.5);
    EXPECT_GT(match.truth().skaters[honest.slot()].position.x, 8);
    EXPECT_EQ(match.truth().skaters[0].position.x, -match.truth().skaters[honest.slot()].position.x);
}

TEST(Pausing, OnlyTheOwnerPausesAndThePauseLeavesWithHim) {
    OnlineMatch match;
    TestClient& fan = match.watch();
    TestClient& ann = match.play("Ann");
    TestClient& bob = match.play("Bob");
    match.start();
    for (TestClient* other : {&fan, &bob}) other->session->send(SetPaused{true});
    match.run_seconds(0.2);
    EXPECT_FALSE(match.truth().match.paused);
    EXPECT_THAT(bob.notices, ElementsAre(HasSubstr("owner")));

    ann.session->send(SetPaused{true});
    match.run_seconds(0.2);
    const World paused = match.truth();
    match.run_seconds(1);
    EXPECT_EQ(match.truth().match, paused.match);
    EXPECT_EQ(bob.picture().puck.position, paused.puck.position);
    ann.session.reset();
    match.run_seconds(3.2);
    EXPECT_FALSE(match.truth().match.paused);
    EXPECT_TRUE(bob.session->room().owner);
}

TEST(WarmUp, OneUnreadyPersonCannotBlockTheStart) {
    OnlineMatch match{empty_rink()};
    match.play("Ann").session->send(SetReady{true});
    match.play("Bob");
    match.run_seconds(2);
    EXPECT_TRUE(match.run_until([&] { return match.truth().match.phase == Phase::Faceoff; }, 21));
}

TEST(ServerClock, TicksDoNotDriftInAnHourOfLateWakeUps) {
    const Time start{};
    TickSchedule schedule{start};
    std::int64_t ticks = 0;
    const Time end = after_seconds(start, 3600);
    for (Time now = start; now < end;
         now = after_seconds(schedule.next(), static_cast<double>(ticks % 37) / 1000)) {
        while (schedule.take(now)) ++ticks;
    }
    while (schedule.take(end)) ++ticks;
    EXPECT_EQ(ticks, 3600 * 60 + 1);
}

TEST(ServerClock, AnEmptyServerStopsTicking) {
    OnlineMatch match;
    match.play("Ann").session.reset();
    match.run_seconds(0.1);
    EXPECT_EQ(match.core().room(), nullptr);
}

}  // namespace
}  // namespace bankshot
