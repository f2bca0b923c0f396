#include <cmath>
#include <limits>

#include <gmock/gmock.h>

#include "common/game/referee.hpp"
#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

constexpr Faults awful{.lag_ms = 250, .jitter_ms = 40, .loss_pct = 10, .duplicate_pct = 10};

double moment_in_ticks(const TestClient& client, Tick origin) {
    const Moment moment = client.session->sync().moment();
    return ticks_between(origin, moment.tick) - 1 + moment.share;
}

double lead_ms(const OnlineMatch& match, const TestClient& client) {
    return moment_in_ticks(client, match.truth().tick) * tick_seconds * 1000;
}

// Only a change can be late, so from now on the player keeps tapping a key.
std::uint64_t misses_in(OnlineMatch& match, TestClient& client, double seconds) {
    client.steering = [&client](OwnSeat /*seat*/, const World& world) {
        Input input = client.input;
        input.set(Button::Bank, world.tick / 7 % 2 == 0);
        return input;
    };
    const InputTally before = client.session->sync().input_tally();
    match.run_seconds(seconds);
    const InputTally after = client.session->sync().input_tally();
    EXPECT_GT(after.changes, before.changes);
    return after.late - before.late;
}

// Skates round a circle, so that every tick has news.
Input circling(OwnSeat /*seat*/, const World& world) {
    Input input;
    input.set_steer({std::cos(world.tick * 0.1), std::sin(world.tick * 0.1)});
    return input;
}

// Fails the test if the client's match time ever jumps or stands.
void expect_even_pace(const OnlineMatch& match, TestClient& client) {
    client.after_frame = [&client, origin = match.truth().tick, last = std::optional<double>{}]() mutable {
        const double moment = moment_in_ticks(client, origin);
        if (last) {
            ASSERT_NEAR((moment - *last) * tick_seconds * client.frame_rate, 1, 0.101);
        }
        last = moment;
    };
}

TEST(InputClock, RunsJustFarEnoughAhead) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", {.lag_ms = 100});
    match.run_seconds(3);
    EXPECT_EQ(misses_in(match, ann, 3), 0);
    // Half the round trip and a frame, against a server tick that is up to one tick old.
    EXPECT_THAT(lead_ms(match, ann), testing::AllOf(testing::Gt(40), testing::Lt(65)));
    EXPECT_THAT(ann.net().input_buffer_ms, testing::AllOf(testing::Gt(0), testing::Lt(12)));
}

TEST(InputClock, FollowsAPingThatChangesWithoutJumping) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", {.lag_ms = 40});
    match.run_seconds(2);
    expect_even_pace(match, ann);
    ann.path->faults.lag_ms = 240;
    match.run_seconds(2.5);
    EXPECT_EQ(misses_in(match, ann, 2), 0);
    EXPECT_EQ(ann.session->net_report().trouble, LinkTrouble::HighPing);

    ann.path->faults.lag_ms = 40;
    EXPECT_EQ(misses_in(match, ann, 11), 0);
    EXPECT_LT(lead_ms(match, ann), 35);
    EXPECT_EQ(ann.session->net_report().trouble, LinkTrouble::None);
}

TEST(InputClock, FollowsAClockThatDrifts) {
    OnlineMatch match{empty_rink()};
    TestClient& slow = match.play("Slow", {.lag_ms = 100});
    TestClient& fast = match.play("Fast", {.lag_ms = 100});
    slow.clock_rate = 0.997;
    fast.clock_rate = 1.003;
    match.run_seconds(2);
    expect_even_pace(match, slow);
    expect_even_pace(match, fast);
    EXPECT_EQ(misses_in(match, slow, 40), 0);
    EXPECT_LT(lead_ms(match, fast), 90);
    EXPECT_EQ(misses_in(match, fast, 1), 0);
}

class ScreenInStepWithTheTicks : public testing::TestWithParam<double> {};

// His frames keep one place in the tick, or creep through it. The pings put them at different places.
TEST_P(ScreenInStepWithTheTicks, NoInputIsLate) {
    OnlineMatch match{empty_rink()};
    for (const double lag_ms : {0, 28, 56, 84}) match.play("Ann", {.lag_ms = lag_ms}).frame_rate = GetParam();
    match.run_seconds(3);
    for (TestClient& client : match.clients()) {
        EXPECT_EQ(misses_in(match, client, 20), 0) << client.path->faults.lag_ms << " ms";
        EXPECT_LT(lead_ms(match, client), client.path->faults.lag_ms / 2 + 1000 / GetParam() + 10);
    }
}

INSTANTIATE_TEST_SUITE_P(InputClock, ScreenInStepWithTheTicks, testing::Values(30, 59.94, 60, 60.05, 120));

TEST(InputClock, LeavesTimeForASecondCopyOnlyOnALinkThatLosesBatches) {
    OnlineMatch match{empty_rink()};
    match.step_ms = 2;
    TestClient& clean = match.play("Clean", {.lag_ms = 100});
    TestClient& lossy = match.play("Lossy", {.lag_ms = 100, .loss_pct = 4});
    match.run_seconds(20);
    EXPECT_NEAR(lead_ms(match, lossy) - lead_ms(match, clean), 1000 * tick_seconds, 3);
    // Of 500 changes, about 20 lose their first copy, and about one its second too.
    EXPECT_LE(misses_in(match, lossy, 60), 3);
}

TEST(InputClock, StartsInTimeOnALinkThatHasNotMeasuredItsRoundTrip) {
    OnlineMatch match{empty_rink()};
    const TestClient& ann = match.play("Ann", {.lag_ms = 100});
    ann.path->reported_extra_ms = -100;
    while (ann.session->state() != SessionState::Joined) match.run_seconds(0.01);
    match.run_seconds(0.1);
    EXPECT_GT(lead_ms(match, ann), 50);
}

class TwoSecondFreeze : public testing::Test {
protected:
    void SetUp() override { match.run_seconds(2); }

    void expect_recovery() {
        match.run_seconds(2);
        EXPECT_LE(misses_in(match, ann, 3), 2);
        EXPECT_LT(lead_ms(match, ann), 110);
        EXPECT_FALSE(ann.session->room().players.at(0).away);
        EXPECT_EQ(ann.session->net_report().trouble, LinkTrouble::None);
        EXPECT_THAT(lead_ms(match, fan), testing::AllOf(testing::Gt(-220), testing::Lt(-50)));
    }

    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", rough_100ms);
    TestClient& fan = match.watch(rough_100ms);
};

TEST_F(TwoSecondFreeze, OfTheClient) {
    ann.frozen = fan.frozen = true;
    match.run_seconds(2);
    ann.frozen = fan.frozen = false;
    expect_recovery();
}

TEST_F(TwoSecondFreeze, OfTheNetwork) {
    ann.path->faults.loss_pct = fan.path->faults.loss_pct = 100;
    match.run_seconds(2);
    EXPECT_EQ(ann.session->net_report().trouble, LinkTrouble::Silent);
    ann.path->faults = fan.path->faults = rough_100ms;
    expect_recovery();
}

TEST_F(TwoSecondFreeze, OfTheServerWhichDoesNotFastForward) {
    const Tick before = match.truth().tick;
    match.server_stalled = true;
    match.run_seconds(2);
    match.server_stalled = false;
    match.run_seconds(0.1);
    EXPECT_LE(ticks_between(before, match.truth().tick), 7);
    expect_recovery();
}

TEST(InputClock, CarriesOnWhenTheTickWrapsAround) {
    OnlineMatch match{empty_rink(),
                      [](RoomConfig& room) { room.first_tick = std::numeric_limits<Tick>::max() - 500; }};
    TestClient& ann = match.play("Ann", {.lag_ms = 100});
    TestClient& fan = match.watch({.lag_ms = 100});
    ann.input.set_steer({0, 1});
    match.start();
    expect_even_pace(match, ann);
    expect_even_pace(match, fan);
    ASSERT_GT(match.truth().tick, 1000);
    EXPECT_EQ(misses_in(match, ann, 4), 0);
    EXPECT_LT(match.truth().tick, 1000);
    EXPECT_EQ(ann.session->sync().accuracy().own.percentile(100), 0);
}

TEST(HostileServer, TicksThatLeapHalfWayRoundDoNotMakeTheClientReplayForHours) {
    MemoryLink link{1};
    const auto server = link.listen();
    Session session{[&](const std::string& /*key*/) { return link.dial(std::make_shared<MemoryPath>()); },
                    Join{}};
    const PeerId peer = std::get<Opened>(server->poll({}).value()).peer;
    const Rules rules = make_rules({});
    server->send(peer, Channel::Control, encode(MatchRules{.rules = rules}));
    server->send(peer, Channel::Control, encode(RoomState{.players = {Player{}}, .own_seats = {OwnSeat{}}}));

    World world = make_world(rules, 1, 1);
    for (const std::int32_t leap : {1, 1'100'000'000, -1'100'000'000}) {
        for (int snapshot = 0; snapshot < 2; ++snapshot) {
            world.tick = tick_after(world.tick, leap);
            server->send(peer, Channel::Snapshots, encode_snapshot(pack(world), nullptr, {}));
        }
        session.update({}, [](OwnSeat /*seat*/, const World& /*world*/) { return Input{}; });
        EXPECT_EQ(session.confirmed().tick, world.tick);
        EXPECT_NEAR(ticks_between(world.tick, session.picture().tick), 0, 10);
    }
}

TEST(MatchClock, KeepsCountWhenTheTicksHaveGoneAllTheWayRound) {
    MatchClock clock{0, Time{}, 0};
    Tick tick = 0;
    for (int leap = 0; leap < 5; ++leap) {
        tick = tick_after(tick, 1'000'000'000);
        clock.skip_to(clock.offset_for(tick, Time{}) - tick_seconds / 2);
        EXPECT_EQ(clock.moment().tick, tick);
    }
}

TEST(Warning, ASlowScreenIsNotTakenForASlowConnection) {
    const auto trouble = [](double frame_seconds, double round_trip_s) {
        LinkMonitor monitor;
        for (int frame = 0; frame < 200; ++frame) {
            const Time now = after_seconds({}, frame * frame_seconds);
            const auto tick = static_cast<Tick>(frame);
            monitor.note_snapshot({.world = {.tick = tick + 1}, .baseline = tick}, now);
            monitor.observe(now, {.round_trip_s = round_trip_s}, {});
        }
        return monitor.report().trouble;
    };
    EXPECT_EQ(trouble(0.3, 0.3), LinkTrouble::None);
    EXPECT_EQ(trouble(0.3, 0.6), LinkTrouble::HighPing);
    EXPECT_EQ(trouble(1 / 60.0, 0.23), LinkTrouble::HighPing);
}

TEST(Inputs, ATapIsNeitherLostNorDoubled) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", awful);
    match.run_seconds(2);
    int taps = 0;
    ann.steering = [&](OwnSeat /*seat*/, const World& world) {
        Input input;
        input.set(Button::Bank, world.tick % 9 == 0 && taps < 60 && ++taps > 0);
        return input;
    };
    int presses = 0;
    match.after_tick = [&, held = false]() mutable {
        const bool holds = match.truth().skaters[ann.slot()].input.holds(Button::Bank);
        presses += holds && !held ? 1 : 0;
        held = holds;
    };
    match.run_seconds(3);
    // For a while every input now comes too late for its tick.
    ann.path->faults.lag_ms = 550;
    match.run_seconds(8);
    EXPECT_GT(ann.session->sync().input_tally().late, 20);
    EXPECT_EQ(taps, 60);
    EXPECT_EQ(presses, 60);
}

TEST(Snapshots, TheRateFallsOnACongestedLinkAndRecovers) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", {.lag_ms = 60});
    TestClient& bob = match.play("Bob", {.lag_ms = 60});
    bob.steering = circling;
    match.run_seconds(3);
    ann.path->down_bytes_per_s = 0.6 * ann.net().down_bytes_per_s;
    match.run_seconds(6);
    EXPECT_LT(ann.net().snapshots_per_s, 32);
    EXPECT_NEAR(bob.net().snapshots_per_s, 60, 1);
    // The queue has drained.
    EXPECT_TRUE(match.run_until(
        [&] { return ticks_between(ann.session->confirmed().tick, match.truth().tick) < 5; }, 3));

    ann.path->down_bytes_per_s = 0;
    EXPECT_TRUE(match.run_until([&] { return ann.net().snapshots_per_s > 59; }, 25));
}

TEST(Snapshots, LossOrALongerRouteAloneDoesNotLowerTheRate) {
    OnlineMatch match{empty_rink()};
    TestClient& noisy = match.play("Noisy", awful);
    TestClient& far = match.play("Far", {.lag_ms = 40});
    match.play("Busy").steering = circling;
    match.run_seconds(3);
    far.path->faults.lag_ms = 300;
    for (int second = 0; second < 8; ++second) {
        match.run_seconds(1);
        EXPECT_GT(noisy.net().snapshots_per_s, 48);
        EXPECT_GT(far.net().snapshots_per_s, 54);
    }
    EXPECT_NEAR(noisy.net().loss_pct, 10, 6);
    EXPECT_NE(noisy.session->net_report().trouble, LinkTrouble::None);
}

TEST(Interpolation, TheDelayAdaptsToJitter) {
    OnlineMatch match{empty_rink()};
    TestClient& fan = match.watch({.lag_ms = 100});
    const auto mean_delay_ms = [&] {
        match.run_seconds(10);
        double sum = 0;
        const auto& samples = fan.session->net_report().samples;
        for (auto sample = samples.end() - 10; sample != samples.end(); ++sample)
            sum += sample->interpolation_ms;
        return sum / 10;
    };
    const double calm = mean_delay_ms();
    EXPECT_LT(calm, to_seconds(heartbeat_ticks) * 1000);
    fan.path->faults.jitter_ms = 40;
    EXPECT_GT(mean_delay_ms(), calm + 20);
    fan.path->faults.jitter_ms = 0;
    EXPECT_NEAR(mean_delay_ms(), calm, 15);
}

void expect_one_score_everywhere(int period_seconds, int players) {
    OnlineMatch match{{.match = {.periods = 2,
                                 .period_seconds = period_seconds,
                                 .overtime_seconds = 5,
                                 .goalies = {GoalieLevel::None, GoalieLevel::None},
                                 .bots = {BotLevel::Hard, BotLevel::None}}}};
    std::vector<TestClient*> clients{&match.watch(awful)};
    for (int player = 0; player < players; ++player)
        clients.emplace_back(&match.play("Player", awful))->play_like_a_bot();
    match.start();
    for (TestClient* client : clients) client->events.clear();
    ASSERT_TRUE(
        match.run_until([&] { return match.truth().match.phase == Phase::Final; }, 10 * period_seconds + 60));
    match.run_seconds(1);
    const auto score = match.truth().match.score;
    EXPECT_GT(score.home + score.away, 0);
    for (const TestClient* client : clients) {
        ASSERT_TRUE(client->joined());
        EXPECT_EQ(client->picture().match.score, score);
        EXPECT_EQ(client->count(EventKind::Goal), score.home + score.away);
        EXPECT_EQ(client->count(EventKind::MatchEnd), 1);
    }
}

TEST(AwfulLink, AShortMatchEndsWithOneScoreEverywhere) {
    expect_one_score_everywhere(20, 2);
}

TEST(LongAwfulLink, AWholeMatchOfTenEndsWithOneScoreEverywhere) {
    expect_one_score_everywhere(180, 10);
}

}  // namespace
}  // namespace bankshot
