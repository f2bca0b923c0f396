// Silence means "as predicted": what is sent at once, what is repeated, and what waits for a heartbeat.
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include <gmock/gmock.h>

#include "client/controls/settled_stick.hpp"
#include "common/game/blend.hpp"
#include "common/physics/dice.hpp"
#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

struct Rates {
    double batches = 0;
    double snapshots = 0;
    double changes = 0;
};

Rates rates_of(OnlineMatch& match, const TestClient& client, double seconds) {
    const InputTally before = client.session->sync().input_tally();
    const std::uint64_t snapshots = client.session->link_stats().snapshots_sent;
    match.run_seconds(seconds);
    const InputTally after = client.session->sync().input_tally();
    return {static_cast<double>(after.batches - before.batches) / seconds,
            static_cast<double>(client.session->link_stats().snapshots_sent - snapshots) / seconds,
            static_cast<double>(after.changes - before.changes) / seconds};
}

Input turning_on_every_tick(OwnSeat /*seat*/, const World& world) {
    Input input;
    input.set_steer({std::cos(world.tick * 0.1), std::sin(world.tick * 0.1)});
    return input;
}

TEST(News, APlayerWhoHoldsAKeyAndWavesTheMouseCostsOnlyHeartbeatsAndIsNotTakenForGone) {
    OnlineMatch match{empty_rink()};
    match.step_ms = 2;
    TestClient& ann = match.play("Ann", {.lag_ms = 100});
    ann.steering = [](OwnSeat /*seat*/, const World& world) {
        return Input{.steer_y = 31, .aim_x = static_cast<std::int16_t>(world.tick)};
    };
    match.run_seconds(1);
    match.after_tick = [&] { ASSERT_TRUE(match.core().room()->seating().at(ann.slot())->steering()); };
    const Rates rates = rates_of(match, ann, 3);
    EXPECT_NEAR(rates.batches, 10, 0.5);
    EXPECT_NEAR(rates.snapshots, 10, 0.5);
    EXPECT_EQ(rates.changes, 0);
    EXPECT_EQ(ann.session->sync().input_tally().late, 0);
    EXPECT_EQ(ann.net().loss_pct, 0);
    EXPECT_EQ(ann.session->net_report().trouble, LinkTrouble::None);
    EXPECT_EQ(ann.picture().skaters[ann.slot()].input.aim_x, ann.picture().tick - 1)
        << "the guides follow it";
}

TEST(News, ChangesForecastsAndCallsAllLeaveOnTheirOwnTick) {
    OnlineMatch match{{.match = {.team_size = 2, .goalies = {GoalieLevel::None, GoalieLevel::None}}}};
    match.step_ms = 4;
    TestClient& ann = match.play("Ann");
    TestClient& bob = match.play("Bob");
    ann.frame_rate = 250;
    bob.play_like_a_person();
    match.start();
    ann.events.clear();
    std::set<Tick> sent;
    ann.tamper = [&](const Received& message) {
        if (message.channel != Channel::Snapshots) return true;
        if (const auto stepped = decode_stepped(message.bytes)) sent.insert(stepped->tick);
        return true;
    };
    std::set<Tick> news;
    match.after_tick = [&, last = match.truth()]() mutable {
        const World& world = match.truth();
        for (Slot slot = 0; slot < slot_count; ++slot) {
            if (world.skaters[slot].input == last.skaters[slot].input || world.match.phase != Phase::Live)
                continue;
            const bool foretold = world.skaters[slot].input.holds(Button::Bot);
            if (world.body_of(slot) == last.body_of(slot))
                news.insert(world.tick - (foretold ? Tick{bot_lead_ticks} : 0));
        }
        if (world.match.phase != last.match.phase) news.insert(world.tick);
        last = world;
    };
    const Tick first = match.truth().tick;
    ASSERT_TRUE(match.run_until([&] { return match.truth().match.phase == Phase::Celebration; }, 120));
    match.run_seconds(0.01);
    EXPECT_EQ(ann.count(EventKind::Goal), 1);
    news.erase(news.begin(), news.upper_bound(first));
    EXPECT_GT(news.size(), 10);
    EXPECT_TRUE(std::ranges::includes(sent, news));
    EXPECT_LT(sent.size(), (match.truth().tick - first) / 2);
}

TEST(News, AReleaseThatABurstOfLossSwallowsArrivesOnTheFirstTickAfterIt) {
    for (const Input held :
         {Input{.steer_y = 31}, Input{.steer_x = 22, .steer_y = 22}, Input{.steer_x = 31, .buttons = 8}}) {
        for (const int burst_ticks : {1, 2, 3, 4, 5, 7, 9, 14, 19}) {
            OnlineMatch match{empty_rink()};
            match.step_ms = 2;
            TestClient& ann = match.play("Ann", {.lag_ms = 100});
            ann.input = held;
            match.run_seconds(0.7);
            ann.input = {.steer_x = static_cast<std::int8_t>(held.steer_x == 0 ? 0 : 31)};
            ann.path->up_cut = true;
            match.run_seconds(to_seconds(burst_ticks));
            ann.path->up_cut = false;
            ASSERT_NE(match.truth().skaters[ann.slot()].input, ann.input);
            // The way there, a tick's wait for a batch, a frame's, and a tick's for the server to play it.
            EXPECT_TRUE(match.run_until([&] { return match.truth().skaters[ann.slot()].input == ann.input; },
                                        0.05 + 3 * tick_seconds))
                << burst_ticks << " ticks";
            match.run_seconds(0.1);
            EXPECT_EQ(ann.session->sync().input_tally().late, 1) << burst_ticks << " ticks";
        }
    }
}

TEST(News, EveryShotAndPassGoesByTheAimOfItsOwnTick) {
    OnlineMatch match{{.match = {.team_size = 3}}};
    match.step_ms = 4;
    TestClient& ann = match.play("Ann", {.lag_ms = 100});
    ann.play_like_a_person(BotLevel::Hard);
    match.start();
    ASSERT_TRUE(
        match.run_until([&] { return ann.count(EventKind::Shot) + ann.count(EventKind::Pass) > 10; }, 90));
    // The prediction has every move of the mouse, and the server only those that it was told of.
    EXPECT_EQ(ann.session->sync().accuracy().puck.percentile(100), 0);
}

TEST(News, TheSnapshotRateIsTheMostThatIsSent) {
    for (const int most : {60, 45, 30, 10}) {
        ServerConfig config = empty_rink();
        config.snapshot_rate = most;
        OnlineMatch match{config};
        match.step_ms = 4;
        TestClient& ann = match.play("Ann");
        match.run_seconds(0.5);
        EXPECT_NEAR(rates_of(match, ann, 1).snapshots, 10, 1);
        ann.steering = turning_on_every_tick;
        EXPECT_NEAR(rates_of(match, ann, 2).snapshots, most, 1.5);
    }
}

TEST(News, APlayerWhoDrawsOthersFromSnapshotsGetsEveryTick) {
    OnlineMatch match{empty_rink()};
    match.step_ms = 4;
    TestClient& ann = match.play("Ann");
    ann.session->set_interpolate_others(true);
    match.run_seconds(0.5);
    EXPECT_NEAR(rates_of(match, ann, 1).snapshots, 60, 1);
}

TEST(News, ALittleLossInAQuietRoomQuickensTheHeartbeatAndWarnsNobody) {
    OnlineMatch match{empty_rink()};
    match.step_ms = 4;
    TestClient& ann = match.play("Ann", rough_100ms);
    ann.after_frame = [&] { ASSERT_EQ(ann.session->net_report().trouble, LinkTrouble::None); };
    match.run_seconds(20);
    EXPECT_NEAR(rates_of(match, ann, 10).snapshots, 20, 1);
}

TEST(News, ASpectatorRebuildsEveryTickFromTenSnapshotsASecond) {
    OnlineMatch match;
    match.step_ms = 2;
    match.play("Ann").steering = turning_on_every_tick;
    TestClient& fan = match.watch({.lag_ms = 40});
    std::map<Tick, World> truths;
    match.after_tick = [&] { truths[match.truth().tick] = match.truth(); };
    match.start();
    match.run_seconds(1);
    fan.after_frame = [&] {
        const Moment moment = fan.session->sync().moment();
        const World truth = blend(truths.at(moment.tick - 1), truths.at(moment.tick), moment.share);
        ASSERT_LT(distance(fan.picture().puck.position, truth.puck.position), 1e-9);
        // The way here, a heartbeat and a frame.
        ASSERT_LE(ticks_between(moment.tick, match.truth().tick), 8);
    };
    EXPECT_NEAR(rates_of(match, fan, 3).snapshots, 10, 0.5);
}

TEST(LongNews, LoadBotsSendWhatPlayersSend) {
    const auto rates = [](PredictionMode mode) {
        OnlineMatch match{{.match = {.team_size = max_team_size, .period_seconds = 600}}};
        match.step_ms = 2;
        for (int player = 0; player < slot_count; ++player) {
            TestClient& client = match.play("Player");
            client.session->set_prediction_mode(mode);
            client.play_like_a_person();
        }
        match.start();
        return rates_of(match, match.clients().front(), 120);
    };
    const Rates players = rates(PredictionMode::Everything);
    const Rates load = rates(PredictionMode::Nothing);
    EXPECT_NEAR(load.batches, players.batches, 0.1 * players.batches);
    EXPECT_NEAR(load.snapshots, players.snapshots, 0.1 * players.snapshots);
}

TEST(SettledStick, ASteadyThumbIsSilentWhereverItRests) {
    Dice dice{1, 0, 0};
    for (const Vec2 rest : {Vec2{0.5, 0}, Vec2{0.7, 0.7}, Vec2{0, -1.2}, Vec2{0.02, 0}}) {
        SettledStick stick;
        const auto tremble = [&] {
            return stick.settle(
                capped(rest + Vec2{dice.between(-0.025, 0.025), dice.between(-0.025, 0.025)}, 1));
        };
        for (int tick = 0; tick < 20; ++tick) std::ignore = tremble();
        const Vec2 settled = tremble();
        EXPECT_LE(distance(settled, capped(rest, 1)), 0.08);
        for (int tick = 0; tick < 600; ++tick) ASSERT_EQ(tremble(), settled);
    }
}

TEST(SettledStick, StartsTurnsFullSpeedAndLettingGoNeverWait) {
    SettledStick stick;
    for (const Vec2 thumb : {Vec2{0.1, 0}, Vec2{0.95, 0}, Vec2{1, 0}, Vec2{0.8, 0.6}, Vec2{0.05, 0}, Vec2{}})
        EXPECT_EQ(stick.settle(thumb), thumb);
}

TEST(SettledStick, ASlowSweepIsNeverMoreThanAFewDegreesBehind) {
    SettledStick stick;
    for (int tick = 0; tick < 600; ++tick) {
        const Vec2 thumb{std::cos(tick * 0.01), std::sin(tick * 0.01)};
        ASSERT_LT(distance(stick.settle(thumb), thumb), 0.12);
    }
}

}  // namespace
}  // namespace bankshot
