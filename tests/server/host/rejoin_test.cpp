#include <gmock/gmock.h>

#include "common/net/secure.hpp"
#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

using testing::Contains;
using testing::Field;
using testing::IsEmpty;
using testing::SizeIs;

// A duel on a server with room for nobody else.
class Rejoining : public testing::Test {
protected:
    Rejoining() {
        match.step_ms = 8;
        ann.input.set(Button::Bank);
        match.start();
    }

    [[nodiscard]] bool ann_steers(const TestClient& client) const {
        return client.slot() == slot && match.truth().skaters[slot].input.buttons == client.input.buttons &&
               !bob.room().players.at(0).away;
    }

    OnlineMatch match{
        {.password = "house",
         .max_connections = 3,
         .max_spectators = 1,
         .idle_seconds = 0,
         .match = {.team_size = 1, .periods = 1, .period_seconds = 130, .overtime_seconds = 0}}};
    TestClient& ann = match.join({.password = "house", .seats = {{.name = "Ann"}}});
    TestClient& bob = match.join({.password = "house", .seats = {{.name = "Bob"}}});
    const Slot slot = ann.slot();
    const std::string token = ann.session->welcome().token;
};

TEST_F(Rejoining, AClientComesBackByItselfFromANewAddressToAFullServer) {
    ann.cut_link();
    match.run_seconds(1);
    EXPECT_FALSE(ann_steers(ann)) << "no bot is covering";
    match.run_seconds(20);
    EXPECT_TRUE(ann.session->reconnecting());
    EXPECT_TRUE(bob.room().players.at(0).dropped);
    EXPECT_TRUE(bob.room().owner) << "someone must stand in";

    TestClient& rival =
        match.join({.password = "house", .seats = {{.name = "Ann"}}, .token = std::string(32, '0')});
    EXPECT_THAT(rival.room().own_seats, IsEmpty());
    EXPECT_FALSE(match.join({.password = "house"}).joined());

    ann.address = "198.51.100.7";
    ann.path->cut = false;
    ASSERT_TRUE(match.run_until([&] { return !ann.session->reconnecting(); }, 6));
    match.run_seconds(0.5);
    EXPECT_TRUE(ann_steers(ann));
    EXPECT_TRUE(ann.room().owner);
    EXPECT_EQ(ann.room().players.at(0).name, "Ann");
    EXPECT_THAT(ann.session->scoresheet().skaters, Contains(Field(&SkaterLine::name, "Ann")).Times(1));
}

TEST_F(Rejoining, AClientWhoseRouterChangedItsPortIsBackInFiveSeconds) {
    ann.cut_link();
    ann.path->cut = false;
    match.run_seconds(5);
    EXPECT_TRUE(ann_steers(ann));
    EXPECT_THAT(bob.room().players, SizeIs(2));
    EXPECT_EQ(bob.room().spectators, 0);
}

TEST_F(Rejoining, TheSeatsThatHeAskedForLastAreThoseThatHeGets) {
    ann.cut_link();
    ann.path->cut = false;
    match.run_seconds(1);
    ann.frozen = true;
    match.run_seconds(4);
    // The frame that would have sent this finds the connection dead.
    ann.session->send(SetSeats{});
    ann.frozen = false;
    ASSERT_TRUE(match.run_until([&] { return ann.session->reconnecting(); }));
    ann.session->send(SetSeats{{{.name = "Ann"}}});
    match.run_seconds(1.5);
    ASSERT_THAT(ann.room().own_seats, SizeIs(1));
    EXPECT_TRUE(ann_steers(ann));
}

TEST_F(Rejoining, AClientKeepsTryingWhileTheServerHasNoSlotToHearItsToken) {
    std::vector refusals{DisconnectReason::ServerFull, DisconnectReason::TooManyFromAddress,
                         DisconnectReason::Swamped};
    bool crowded = false;
    const auto dial = [&](const std::string& /*key*/) {
        if (!crowded || refusals.empty()) return match.connect();
        MemoryLink other_link{1};
        auto refused = secure_client(other_link.dial(std::make_shared<MemoryPath>()));
        other_link.listen()->close(0, refusals.back());
        refusals.pop_back();
        return refused;
    };
    ann.cut_link();
    ann.session.emplace(dial, Join{.seats = {{.name = "Ann"}}, .token = token, .reconnecting = true});
    ASSERT_TRUE(match.run_until([&] { return ann.joined(); }));

    crowded = match.server_stalled = true;
    ASSERT_TRUE(match.run_until([&] { return refusals.empty(); }));
    match.server_stalled = false;
    match.run_seconds(3);
    EXPECT_TRUE(ann.joined());
    EXPECT_TRUE(ann_steers(ann));
}

TEST_F(Rejoining, ARestartedClientNeedsOnlyItsToken) {
    ann.cut_link();
    ann.session.reset();
    match.run_seconds(1);
    TestClient& restarted = match.join({.seats = {{.name = "Ann"}}, .token = token});
    restarted.input = ann.input;
    match.run_seconds(0.5);
    EXPECT_TRUE(ann_steers(restarted));
    EXPECT_TRUE(restarted.room().owner);
}

TEST_F(Rejoining, ASecondGameOnTheSameMachineDoesNotTakeTheFirstOnesSeat) {
    TestClient& second = match.join({.password = "house", .seats = {{.name = "Ann"}}, .token = token});
    match.run_seconds(0.5);
    EXPECT_NE(second.id(), ann.id());
    EXPECT_TRUE(ann_steers(ann));
}

TEST_F(Rejoining, TheSeatIsKeptUntilTheMatchEnds) {
    match.step_ms = 16;
    ann.cut_link();
    ann.session.reset();
    ASSERT_TRUE(match.run_until([&] { return bob.room().players.size() == 1; }, 400));
    EXPECT_EQ(match.truth().match.phase, Phase::Final);
    EXPECT_EQ(match.join({.seats = {{}}, .token = token}).session->cause(), DisconnectReason::WrongPassword);
}

TEST_F(Rejoining, TheRoomCanWaitForHimAndCountsDownToResume) {
    ann.session->send(SetOptions{{.pause_for_dropped = true}});
    match.run_seconds(0.1);
    ann.cut_link();
    match.run_seconds(1);
    EXPECT_EQ(bob.room().pause, Pause::ForDropped);
    const MatchState paused = match.truth().match;
    ann.path->cut = false;
    ASSERT_TRUE(match.run_until([&] { return bob.room().pause == Pause::Resuming; }));
    EXPECT_EQ(bob.room().pause_seconds, 3);
    match.run_seconds(2.5);
    EXPECT_EQ(bob.room().pause_seconds, 1);
    EXPECT_EQ(match.truth().match, paused);
    match.run_seconds(0.6);
    EXPECT_FALSE(match.truth().match.paused);

    ann.cut_link();
    match.run_seconds(50);
    EXPECT_TRUE(match.truth().match.paused);
    match.run_seconds(12);
    EXPECT_FALSE(match.truth().match.paused) << "a minute in all is the most";
}

TEST_F(Rejoining, ARoomThatEveryoneDroppedFromWaitsAndThenGoes) {
    for (TestClient* person : {&ann, &bob}) {
        person->cut_link();
        person->session.reset();
    }
    match.run_seconds(16);
    const Tick stopped = match.truth().tick;
    match.step_ms = 250;
    match.run_seconds(800);
    EXPECT_EQ(match.truth().tick, stopped);
    match.run_seconds(101);
    EXPECT_EQ(match.core().status().rooms, 0);
}

}  // namespace
}  // namespace bankshot
