// Snapshots that are coded against step(), and what a client does when its link fails in one way or another.
#include <cmath>

#include <gmock/gmock.h>

#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

// Counts the two forms of snapshot that a client gets from now on.
struct SnapshotForms {
    explicit SnapshotForms(TestClient& client) {
        client.tamper = [this](const Received& message) {
            if (message.channel == Channel::Snapshots) ++(decode_stepped(message.bytes) ? stepped : deltas);
            return true;
        };
    }

    int stepped = 0;
    int deltas = 0;
};

TEST(SteppedSnapshots, GiveTheServersVeryWorldAndEventsOverAnAwfulLink) {
    OnlineMatch match{{.match = {.team_size = 3}}};
    match.step_ms = 4;
    TestClient& ann =
        match.play("Ann", {.lag_ms = 250, .jitter_ms = 40, .loss_pct = 10, .duplicate_pct = 10});
    TestClient& bob = match.play("Bob");
    ann.play_like_a_person();
    bob.play_like_a_person();
    std::map<Tick, World> truths;
    match.after_tick = [&] { truths[match.truth().tick] = match.truth(); };
    match.start();
    std::map<const TestClient*, Events> heard;
    for (TestClient* client : {&ann, &bob}) {
        client->session->on_snapshot(
            [&, client, from = match.truth().tick](const World& world, const Events& events) {
                ASSERT_EQ(first_difference(world, truths.at(world.tick)), std::nullopt);
                if (world.tick > from && world.tick < from + 900)
                    std::ranges::copy(events, std::back_inserter(heard[client]));
            });
    }
    const SnapshotForms forms{ann};
    match.run_seconds(16);
    EXPECT_GT(forms.stepped, 16 * 15);
    EXPECT_EQ(forms.deltas, 0);
    EXPECT_EQ(ann.session->mismatches(), 0);
    EXPECT_GT(heard[&ann].size(), 10);
    EXPECT_EQ(heard[&ann], heard[&bob]);
}

struct MismatchCounter final : ServerMeter {
    void note_tick(double /*work_seconds*/) override {}
    void note_match() override {}
    void note_mismatch() override { ++mismatches; }
    void note_refusal(DisconnectReason /*reason*/) override {}
    void note_link(double /*round_trip_seconds*/, double /*loss_share*/) override {}
    void note_totals(const ServerStatus& /*status*/, const LinkStats& /*traffic*/,
                     std::uint64_t /*malformed*/) override {}

    int mismatches = 0;
};

TEST(SteppedSnapshots, ACorruptedWorldMendsWithinARoundTrip) {
    MismatchCounter metrics;
    OnlineMatch match;
    match.core().set_meter(metrics);
    TestClient& ann = match.play("Ann", {.lag_ms = 100});
    match.start();
    ann.tamper = [&, done = false](Received& message) mutable {
        const auto stepped = decode_stepped(message.bytes);
        if (message.channel != Channel::Snapshots || std::exchange(done, true)) return true;
        World wrong = ann.session->confirmed();
        wrong.tick = stepped.value().tick;
        wrong.puck.position.x += 5;
        message.bytes = encode_snapshot(pack(wrong), nullptr, {});
        return true;
    };
    std::map<Tick, World> truths;
    match.after_tick = [&] { truths[match.truth().tick] = match.truth(); };
    ASSERT_TRUE(match.run_until([&] { return ann.session->mismatches() == 1; }, 0.25));
    const auto mended = [&] {
        const World& world = ann.session->confirmed();
        return truths.contains(world.tick) && truths.at(world.tick) == world;
    };
    EXPECT_FALSE(mended());
    // The round trip, a tick's wait for a batch, and another for a snapshot.
    EXPECT_TRUE(match.run_until(mended, 0.1 + 2.5 * tick_seconds));

    match.run_seconds(1.5);
    const SnapshotForms forms{ann};
    match.run_seconds(1);
    EXPECT_EQ(forms.deltas, 0);
    EXPECT_EQ(ann.session->mismatches(), 1);
    EXPECT_EQ(metrics.mismatches, 1);
}

TEST(SteppedSnapshots, AnEditOfTheWorldOrTheRulesFallsBackToDeltasAndIsNoMismatch) {
    OnlineMatch match;
    match.step_ms = 4;
    TestClient& ann = match.play("Ann", {.lag_ms = 60, .jitter_ms = 25, .loss_pct = 20});
    ann.input.set_steer({1, 0.2});
    const SnapshotForms forms{ann};
    for (int change = 0; change < 12; ++change) {
        ann.session->send(SetMatch{
            {.rule_set = change % 2 == 0 ? RuleSet::Aerial : RuleSet::Classic, .team_size = 1 + change % 5}});
        match.run_seconds(0.5);
        ann.session->send(SetPaused{change % 3 == 0});
        match.run_seconds(0.5);
    }
    EXPECT_GT(forms.deltas, 50);
    EXPECT_GT(forms.stepped, 100);
    EXPECT_EQ(ann.session->mismatches(), 0);
}

TEST(Forecast, APlayerAmongBotsPredictsEverythingExactly) {
    OnlineMatch match;
    match.step_ms = 2;
    TestClient& ann = match.play("Ann", {.lag_ms = 100});
    ann.play_like_a_bot();
    match.start();
    match.run_seconds(20);
    const Accuracy& accuracy = ann.session->sync().accuracy();
    EXPECT_GT(ann.count(EventKind::Pass), 0);
    EXPECT_EQ(accuracy.others.percentile(99), 0);
    EXPECT_EQ(accuracy.puck.percentile(99), 0);
}

// With no goalies, and a period long enough that a goal surely comes.
class OutageAtAGoal : public testing::TestWithParam<double> {};

TEST_P(OutageAtAGoal, TheHornStillSoundsOnce) {
    OnlineMatch match{{.idle_seconds = 0, .match = {.goalies = {GoalieLevel::None, GoalieLevel::None}}}};
    match.step_ms = 4;
    TestClient& ann = match.play("Ann", {.lag_ms = 40});
    match.start();
    ann.events.clear();
    std::vector<Tick> worlds;
    int goals_recorded = 0;
    ann.session->on_snapshot([&](const World& world, const Events& events) {
        worlds.push_back(world.tick);
        goals_recorded += static_cast<int>(std::ranges::count(events, EventKind::Goal, &Event::kind));
    });
    // What is already on its way is lost too.
    ASSERT_TRUE(match.run_until([&] { return match.truth().match.phase == Phase::Celebration; }, 120));
    ann.tamper = [](const Received& message) { return message.channel != Channel::Snapshots; };
    match.run_seconds(GetParam());
    EXPECT_EQ(ann.count(EventKind::Goal), 0);
    ann.tamper = nullptr;
    match.run_seconds(0.5);
    EXPECT_EQ(ann.count(EventKind::Goal), 1);
    EXPECT_EQ(goals_recorded, 1);
    // Until it makes a new connection, it rebuilds every tick that it missed, and so has the goal's replay.
    const bool whole = std::cmp_equal(worlds.back() - worlds.front() + 1, worlds.size());
    EXPECT_EQ(whole, ann.session->reconnects() == 0);
    EXPECT_EQ(ann.session->reconnects() == 0, GetParam() < 4);
}

INSTANTIATE_TEST_SUITE_P(Seconds, OutageAtAGoal, testing::Values(1, 3.5, 5));

TEST(Outage, EveryTickIsRebuiltHoweverBusyTheOthersWere) {
    OnlineMatch match{empty_rink()};
    match.step_ms = 4;
    TestClient& ann = match.play("Ann", {.lag_ms = 60, .jitter_ms = 5});
    // Four sticks that never rest make several messages' worth of inputs in a few seconds.
    match.join({.seats = {{0}, {1}, {2}, {3}}}).steering = [](OwnSeat seat, const World& world) {
        Input input;
        input.set_steer({std::cos(world.tick * 0.1 + seat.slot), std::sin(world.tick * 0.1)});
        return input;
    };
    match.start();
    std::vector<Tick> worlds;
    ann.session->on_snapshot(
        [&](const World& world, const Events& /*events*/) { worlds.push_back(world.tick); });
    match.run_seconds(0.5);
    ann.path->up_cut = true;
    ann.tamper = [](const Received& message) { return message.channel != Channel::Snapshots; };
    match.run_seconds(3.4);
    ann.path->up_cut = false;
    ann.tamper = nullptr;
    match.run_seconds(1);
    EXPECT_EQ(worlds.back() - worlds.front() + 1, worlds.size());
    EXPECT_LE(ticks_between(worlds.back(), match.truth().tick), 4);
    EXPECT_EQ(ann.session->reconnects(), 0);
    EXPECT_EQ(ann.session->mismatches(), 0);
}

TEST(ControlChannel, ADamagedOrMissingMessageEndsInAReconnectionAndNothingStaysStale) {
    for (const bool damaged : {true, false}) {
        OnlineMatch match{empty_rink()};
        match.step_ms = 4;
        TestClient& ann = match.play("Ann");
        TestClient& bob = match.play("Bob", {.lag_ms = 40});
        match.run_seconds(0.3);
        bob.tamper_sealed = [damaged, done = false](Received& message) mutable {
            if (message.channel != Channel::Control || std::exchange(done, true)) return true;
            message.bytes.back() ^= 1;
            return damaged;
        };
        ann.session->send(SetOptions{{.teams_locked = true}});
        EXPECT_TRUE(match.run_until([&] { return bob.session->reconnects() == 1; }, 3));
        EXPECT_TRUE(bob.room().options.teams_locked);
        EXPECT_THAT(bob.room().own_seats, testing::SizeIs(1));
    }
}

// In bytes a second. A batch on every tick would be 5,000 and more.
constexpr double max_queued_upload = 3000;

TEST(Uplink, ABurstOnAThinOneDrainsWithinTwoSeconds) {
    OnlineMatch match;
    match.step_ms = 2;
    const auto uplink =
        std::make_shared<MemoryUplink>(MemoryUplink{.bytes_per_s = 256'000 / 8.0, .queue_seconds = 1});
    for (int player = 0; player < 4; ++player) {
        TestClient& client = match.play("Player", {.lag_ms = 10});
        client.path->uplink = uplink;
        client.play_like_a_person();
    }
    const TestClient& first = match.clients().front();
    const auto upload_in = [&](double seconds) {
        const std::uint64_t before = first.session->link_stats().bytes_out;
        match.run_seconds(seconds);
        return static_cast<double>(first.session->link_stats().bytes_out - before) / seconds;
    };
    const auto queue_seconds = [&] { return seconds_between(match.now(), uplink->clear_at); };
    match.start();
    EXPECT_LT(upload_in(3), 1500);
    ASSERT_LT(queue_seconds(), 0.02);

    // Someone else's upload fills the queue at once.
    uplink->clear_at = after_seconds(match.now(), 1);
    EXPECT_LE(upload_in(2), max_queued_upload);
    EXPECT_LE(queue_seconds(), 0.05);
    match.run_seconds(3);
    const std::uint64_t late = first.session->sync().input_tally().late;
    EXPECT_LT(upload_in(3), 1500);
    EXPECT_EQ(first.session->sync().input_tally().late, late);
}

TEST(Uplink, AQueueThatLastsIsNotFilledWithRepeats) {
    for (const double queue_ms : {20, 45, 60, 150, 300, 900}) {
        OnlineMatch match{empty_rink()};
        match.step_ms = 4;
        TestClient& ann = match.play("Ann", {.lag_ms = 20});
        ann.steering = [](OwnSeat /*seat*/, const World& world) {
            return Input{.steer_y = static_cast<std::int8_t>(world.tick / 45 % 2 == 0 ? 31 : -31)};
        };
        match.run_seconds(1);
        ann.path->faults.lag_ms += queue_ms;
        match.run_seconds(4);
        EXPECT_LE(ann.net().up_bytes_per_s, queue_ms > 400 ? 1100 : max_queued_upload) << queue_ms << " ms";
    }
}

TEST(Warning, ComesWithinASecondWhicheverWayIsLost) {
    OnlineMatch match{empty_rink()};
    match.step_ms = 4;
    for (TestClient* client : {&match.play("Ann", rough_100ms), &match.watch(rough_100ms)}) {
        const auto shows = [client](LinkTrouble trouble) {
            return [=] { return client->session->net_report().trouble == trouble; };
        };
        EXPECT_FALSE(match.run_until(shows(LinkTrouble::Unheard), 5));
        client->path->up_cut = true;
        EXPECT_TRUE(match.run_until(shows(LinkTrouble::Unheard), 1));
        EXPECT_FALSE(match.run_until(shows(LinkTrouble::Silent), 2.5));
        client->path->up_cut = false;
        EXPECT_TRUE(match.run_until(shows(LinkTrouble::None), 1));
        client->tamper = [](const Received& /*message*/) { return false; };
        EXPECT_TRUE(match.run_until(shows(LinkTrouble::Silent), 1));
        client->tamper = nullptr;
    }
}

TEST(Warning, AnUplinkThatStaysDeadIsDialledAnew) {
    OnlineMatch match{empty_rink()};
    match.step_ms = 4;
    TestClient& ann = match.play("Ann");
    match.run_seconds(1);
    ann.path->up_cut = true;
    ann.path = std::make_shared<MemoryPath>();
    EXPECT_TRUE(match.run_until([&] { return ann.session->reconnects() == 1; }, 5));
    EXPECT_THAT(ann.room().players, testing::SizeIs(1));
}

TEST(SmallMtu, IsNamedAsTheCause) {
    OnlineMatch match{{.match = {.team_size = 5}}};
    match.step_ms = 8;
    TestClient& ann = match.arrive({.seats = {{}}}, {}, "192.0.2.1");
    ann.path->mtu = 250;
    ASSERT_TRUE(match.run_until([&] { return ann.session->state() == SessionState::Ended; }));
    match.run_seconds(1);
    EXPECT_THAT(ann.session->end_reason(), testing::HasSubstr("MTU"));
    EXPECT_THAT(match.log(), testing::HasSubstr("drops large packets"));
}

TEST(SmallMtu, IsNamedAlsoWhenOnlyALaterMessageIsTooLarge) {
    OnlineMatch match{empty_rink()};
    match.step_ms = 8;
    TestClient& ann = match.play("Ann");
    TestClient& fan = match.watch();
    fan.session->never_reconnect();
    ann.path->mtu = fan.path->mtu = 200;
    match.run_seconds(10);
    ASSERT_TRUE(fan.joined());
    ann.session->send(Say{std::string(200, 'x')});
    match.run_seconds(7.5);
    EXPECT_THAT(ann.notices, testing::ElementsAre(testing::HasSubstr("MTU")));
    EXPECT_THAT(fan.session->end_reason(), testing::HasSubstr("MTU"));
}

TEST(Ping, LeavesOutTheFrameTime) {
    OnlineMatch match{empty_rink()};
    for (const double frame_rate : {19, 31, 59, 144}) {
        TestClient& client = match.play("Ann", {.lag_ms = 50});
        client.frame_rate = frame_rate;
        // As ENet measures it, an answer's wait for the next frame is part of the round trip.
        client.path->reported_extra_ms = 1000 / frame_rate;
    }
    match.run_seconds(4.5);
    for (const TestClient& client : match.clients()) {
        EXPECT_NEAR(client.net().round_trip_ms, 50, 5) << client.frame_rate;
        EXPECT_NEAR(client.session->pings().ms[client.slot()], 50, 5) << client.frame_rate;
    }
}

// These hold the bots, the rules and the netcode together to the figures in the README.
class LongRoughLink : public testing::Test {
protected:
    Accuracy play(int people, double seconds) {
        match.step_ms = 2;
        for (int person = 0; person < people; ++person)
            match.play("Player", rough_100ms).play_like_a_person();
        match.start();
        const LinkStats before = match.clients().front().session->link_stats();
        match.run_seconds(seconds);
        const LinkStats after = match.clients().front().session->link_stats();
        bytes_per_s =
            static_cast<double>(after.bytes_in + after.bytes_out - before.bytes_in - before.bytes_out) /
            seconds;
        Accuracy accuracy;
        for (const TestClient& client : match.clients()) {
            accuracy.merge(client.session->sync().accuracy());
            EXPECT_EQ(client.session->mismatches(), 0);
        }
        std::printf("own p99 %.3f, others p95 %.3f, puck p90 %.3f and p99 %.3f m; %.0f B/s\n",
                    accuracy.own.percentile(99), accuracy.others.percentile(95), accuracy.puck.percentile(90),
                    accuracy.puck.percentile(99), bytes_per_s);
        return accuracy;
    }

    OnlineMatch match{{.match = {.team_size = max_team_size, .period_seconds = 600}}};
    double bytes_per_s = 0;
};

TEST_F(LongRoughLink, TenPeopleAtAHundredMillisecondsArePredictedClosely) {
    const Accuracy accuracy = play(slot_count, 300);
    EXPECT_GT(accuracy.puck.percentile(90), 0);
    EXPECT_LE(accuracy.puck.percentile(90), 0.25);
    EXPECT_LE(accuracy.puck.percentile(99), 1.0);
    EXPECT_LE(accuracy.others.percentile(95), 0.1);
    EXPECT_LE(accuracy.own.percentile(95), 0.02);
    EXPECT_LE(accuracy.own.percentile(99), 0.15);
    EXPECT_LE(bytes_per_s, 5000);
}

TEST_F(LongRoughLink, TwoPeopleWhoFollowThePuckArePredictedAsClosely) {
    const Accuracy accuracy = play(2, 120);
    const double wrong_skater =
        static_cast<double>(accuracy.wrong_skater_ticks) / static_cast<double>(accuracy.own.count());
    std::printf("in the wrong skater on %.2f%% of ticks\n", 100 * wrong_skater);
    EXPECT_LT(wrong_skater, 0.01);
    EXPECT_LE(accuracy.puck.percentile(99), 1.0);
    EXPECT_LE(accuracy.others.percentile(95), 0.1);
    EXPECT_LE(accuracy.own.percentile(95), 0.02);
    EXPECT_LE(accuracy.own.percentile(99), 0.15);
    EXPECT_LE(bytes_per_s, 5000);
}

TEST_F(LongRoughLink, OnePersonAmongBotsSeesAPuckThatDoesNotJump) {
    EXPECT_LE(play(1, 300).puck.percentile(99), 0.4);
}

}  // namespace
}  // namespace bankshot
