#include <cmath>

#include <gmock/gmock.h>

#include "common/game/follow.hpp"
#include "tests/online/online_match.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

constexpr Faults steady_100ms{.lag_ms = 100};

Vec2 drawn(const TestClient& client, Slot slot) {
    return client.picture().skaters[slot].position;
}

void fetch_puck(OnlineMatch& match, TestClient& client) {
    client.steering = [](OwnSeat seat, const World& world) {
        Input input;
        input.set_steer(world.puck.position - world.skaters[seat.slot].position);
        return input;
    };
    ASSERT_TRUE(match.run_until([&] { return match.truth().possession.carrier == client.slot(); }));
    client.steering = nullptr;
}

// Skates round a circle, so that his steering is new on every tick and cannot be predicted by others.
Input circle(OwnSeat /*seat*/, const World& world) {
    Input input;
    input.set_steer({std::cos(world.tick * 0.04), std::sin(world.tick * 0.04)});
    return input;
}

TEST(Prediction, OwnSkaterMovesOnTheNextTick) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", {.lag_ms = 200});
    match.run_seconds(2);
    const World before = ann.picture();
    ann.input.set_steer({0, 1});
    ASSERT_TRUE(match.run_until([&] { return ann.picture().tick != before.tick; }));
    EXPECT_EQ(ann.picture().tick, before.tick + 1);
    EXPECT_GT(ann.picture().skaters[ann.slot()].velocity.y, 0);
    EXPECT_EQ(match.truth().skaters[ann.slot()].velocity.y, 0);
}

TEST(Prediction, ASwitchIsInstantAtAnyPingAndNoBodyCrossesTheIce) {
    for (const bool interpolated : {false, true}) {
        OnlineMatch match;
        TestClient& ann = match.play("Ann", {.lag_ms = 200});
        ann.session->set_interpolate_others(interpolated);
        ann.input.set(Button::Follow);
        match.start();
        ASSERT_TRUE(match.run_until([&] {
            return ann.picture().possession.carrier &&
                   switch_target(ann.picture(), ann.session->rules(), ann.slot());
        }));
        const World before = ann.picture();
        World last = before;
        ann.after_frame = [&] {
            const World earlier = in_slots_of(ann.picture(), std::exchange(last, ann.picture()));
            // An interpolated body is drawn a round trip late, and so it catches up as it is taken over.
            for (Slot slot = 0; slot < slot_count; ++slot)
                EXPECT_LT(distance(earlier.skaters[slot].position, drawn(ann, slot)), interpolated ? 3 : 0.3);
        };
        const Slot servers_body = match.truth().body_of(ann.slot());
        ann.input.set(Button::Pass);
        ASSERT_TRUE(match.run_until([&] { return ann.picture().tick != before.tick; }));
        EXPECT_NE(ann.picture().body_of(ann.slot()), before.body_of(ann.slot()));
        EXPECT_EQ(match.truth().body_of(ann.slot()), servers_body);
        match.run_seconds(0.5);
        ann.after_frame = nullptr;
    }
}

TEST(Prediction, ErrorIsExactlyZeroWithNoLossAndUnchangedInputs) {
    OnlineMatch match{{.match = {.bots = {BotLevel::None, BotLevel::None}}}};
    TestClient& ann = match.play("Ann", steady_100ms);
    TestClient& bob = match.play("Bob", steady_100ms);
    // They collide over the puck, and go on into the boards.
    ann.input.set_steer({1, 0.1});
    bob.input.set_steer({-1, 0.05});
    bob.input.set(Button::Sprint);
    match.start();
    match.run_seconds(8);
    for (const TestClient* client : {&ann, &bob}) {
        const Accuracy& accuracy = client->session->sync().accuracy();
        EXPECT_GT(accuracy.own.count(), 200);
        EXPECT_EQ(accuracy.own.percentile(100), 0);
        EXPECT_EQ(accuracy.others.percentile(100), 0);
        EXPECT_EQ(accuracy.puck.percentile(100), 0);
    }
}

TEST(Prediction, OwnErrorStaysZeroAlongTheBoardsWhileSteeringChanges) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", steady_100ms);
    ann.steering = [](OwnSeat seat, const World& world) {
        const Vec2 place = world.skaters[seat.slot].position;
        Input input;
        input.set_steer(Vec2{-place.y, place.x} * 0.2 + Vec2{0, place.y + 0.1} * (world.tick % 7 * 0.05));
        return input;
    };
    match.start();
    match.run_seconds(12);
    EXPECT_GT(ann.count(EventKind::Bump), 0);
    EXPECT_EQ(ann.session->sync().accuracy().own.percentile(100), 0);
}

TEST(Prediction, OwnShotWaitsOnlyForItsSwingAndSoundsOnce) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", {.lag_ms = 200, .jitter_ms = 15, .loss_pct = 5, .duplicate_pct = 10});
    match.start();
    fetch_puck(match, ann);
    ann.input.set_aim({0, 13});
    ann.input.set(Button::Shoot);
    match.run_seconds(0.1);
    ann.input.set(Button::Shoot, false);
    match.run_seconds(0.025);
    EXPECT_GT(ann.picture().possession.swing.ticks, 0);
    match.run_seconds(to_seconds(swing_ticks));
    EXPECT_EQ(ann.count(EventKind::Shot), 1);
    EXPECT_FALSE(ann.picture().possession.carrier);
    EXPECT_TRUE(match.truth().possession.carrier);

    match.run_seconds(1.3);
    EXPECT_EQ(ann.count(EventKind::Shot), 1);
    EXPECT_EQ(ann.count(EventKind::Boards), 1);
}

TEST(Prediction, ScoreAndHornWaitForTheServer) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", {.lag_ms = 200});
    match.start();
    fetch_puck(match, ann);
    ann.steering = [](OwnSeat seat, const World& world) {
        Input input;
        const Vec2 net{26.5, 0};
        input.set_aim(net);
        input.set_steer(net - world.skaters[seat.slot].position);
        input.set(Button::Shoot, world.skaters[seat.slot].position.x > 18 && world.tick % 6 < 3);
        return input;
    };
    ASSERT_TRUE(match.run_until([&] { return ann.picture().puck.position.x > 26; }));
    EXPECT_EQ(ann.picture().match.score.home, 0);
    EXPECT_EQ(ann.picture().match.phase, Phase::Live);
    EXPECT_EQ(ann.count(EventKind::Goal), 0);
    match.run_seconds(1);
    EXPECT_EQ(ann.picture().match.score.home, 1);
    EXPECT_EQ(ann.count(EventKind::Goal), 1);
    EXPECT_EQ(ann.session->sync().accuracy().goals, 1);
    EXPECT_EQ(ann.session->sync().accuracy().denied_goals, 0);
}

TEST(Prediction, AnotherPersonsOneTimerIsInTheNetOnlyOnceTheServerHasTheShot) {
    constexpr Slot passer = 0;
    constexpr Slot shooter = 1;
    Scrimmage game;
    game.place(passer, {18, -6});
    game.place(shooter, {20, 3});
    game.give_puck(passer);
    game.inputs[shooter].set_aim({26, 0});
    game.inputs[shooter].set(Button::Shoot);
    game.press(passer, Button::Pass);
    const auto score_predicted = [&](SlotSet other_people) {
        Predictor predictor{game.world};
        for (int tick = 0; tick < 60; ++tick) predictor.advance({game.rules, {}, {}, {}, other_people});
        return predictor.latest().match.score.home;
    };
    const SlotSet person = SlotSet{}.set(shooter);
    EXPECT_EQ(score_predicted({}), 1) << "a bot's is no guess";
    EXPECT_EQ(score_predicted(person), 0);
    ASSERT_TRUE(game.run_until(EventKind::Shot));
    EXPECT_EQ(score_predicted(person), 1);
}

TEST(Prediction, AGoalThatTheServerNeverGivesIsCountedAsDenied) {
    AccuracyMeter meter;
    World confirmed{.tick = 100};
    World predicted{.tick = 108, .match = {.score = {1, 0}}};
    meter.watch_goals(predicted, confirmed);
    predicted.match.score.home = 0;
    for (; confirmed.tick < 160; ++confirmed.tick) meter.watch_goals(predicted, confirmed);
    EXPECT_EQ(meter.accuracy().denied_goals, 1);
    EXPECT_EQ(meter.accuracy().goals, 0);
}

TEST(Picture, CorrectionsFadeInsteadOfJumping) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", {.lag_ms = 300});
    TestClient& bob = match.play("Bob", {.lag_ms = 20});
    match.run_seconds(2);
    double largest_step = 0;
    Vec2 last = drawn(ann, bob.slot());
    ann.after_frame = [&] {
        largest_step = std::max(largest_step,
                                length(drawn(ann, bob.slot()) - std::exchange(last, drawn(ann, bob.slot()))));
    };
    bob.input.set_steer({0, 1});
    match.run_seconds(0.5);
    bob.input.set_steer({0, -1});
    match.run_seconds(0.5);
    bob.input = {};
    match.run_seconds(3);
    // His turn was mispredicted by about a metre.
    EXPECT_LT(largest_step, 0.07);
    EXPECT_LT(length(drawn(ann, bob.slot()) - match.truth().skaters[bob.slot()].position), 0.001);
}

class AnyPredictionMode : public testing::TestWithParam<PredictionMode> {};

TEST_P(AnyPredictionMode, ACarriedPuckStaysOnTheStick) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", rough_100ms);
    TestClient& bob = match.play("Bob", rough_100ms);
    match.start();
    fetch_puck(match, bob);
    bob.steering = circle;
    ann.input.set_steer({-1, -1});
    for (TestClient* client : {&ann, &bob}) client->session->set_prediction_mode(GetParam());
    match.run_seconds(0.5);
    const Slot carrier = bob.slot();
    double furthest = 0;
    for (TestClient* client : {&ann, &bob}) {
        client->after_frame = [&, client] {
            ASSERT_EQ(client->picture().possession.carrier, carrier);
            furthest = std::max(furthest, length(client->picture().puck.position - drawn(*client, carrier)));
        };
    }
    match.run_seconds(3);
    EXPECT_LT(furthest, ann.session->rules().stick.carry_reach + 0.1);
}

INSTANTIATE_TEST_SUITE_P(Picture, AnyPredictionMode,
                         testing::Values(PredictionMode::Everything, PredictionMode::AllButOtherSkaters));

class AnyFrameRate : public testing::TestWithParam<double> {};

TEST_P(AnyFrameRate, MotionIsEvenForPlayerAndSpectator) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", rough_100ms);
    TestClient& fan = match.watch({.lag_ms = 100, .jitter_ms = 10});
    ann.frame_rate = fan.frame_rate = GetParam();
    ann.input.set_steer({-1, 0.3});
    match.run_seconds(8);
    ann.input.set_steer({1, 0});
    match.run_seconds(2);

    const double top_speed = ann.session->rules().skating.top_speed;
    std::vector<double> speeds;
    for (TestClient* client : {&ann, &fan}) {
        client->after_frame = [&, client, last = std::optional<Vec2>{}]() mutable {
            const Vec2 place = drawn(*client, ann.slot());
            if (last) speeds.push_back(length(place - *last) * GetParam());
            last = place;
        };
    }
    match.run_seconds(2);
    EXPECT_GT(speeds.size(), 100);
    EXPECT_THAT(speeds, testing::Each(testing::DoubleNear(top_speed, 0.08 * top_speed)));
}

TEST_P(AnyFrameRate, TheSameControlsGiveTheSameSkating) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", steady_100ms, Team::Home);
    TestClient& bob = match.play("Bob", steady_100ms, Team::Away);
    ann.frame_rate = GetParam();
    bob.frame_rate = 1000;
    // Each plays the other's game, turned half round.
    ann.steering = bob.steering = [](OwnSeat seat, const World& world) {
        const double end = world.attacking_end(team_of(seat.slot));
        Input input;
        input.set_steer(Vec2{-1, world.match.clock_ticks % 50 < 21 ? 1.0 : -1.0} * end);
        return input;
    };
    match.start();
    match.run_seconds(2);
    EXPECT_LT(match.truth().skaters[ann.slot()].position.x, -8);
    EXPECT_EQ(match.truth().skaters[ann.slot()].position, match.truth().skaters[bob.slot()].position * -1);
}

INSTANTIATE_TEST_SUITE_P(Picture, AnyFrameRate, testing::Values(30, 60, 144));

TEST(Picture, TheSettingShowsOtherSkatersWhereTheServerHadThem) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann", steady_100ms);
    TestClient& bob = match.play("Bob", steady_100ms);
    ann.session->set_interpolate_others(true);
    match.run_seconds(1);
    ann.input.set_steer({0, 1});
    bob.input.set_steer({0, 1});
    match.run_seconds(1);
    const World& confirmed = ann.session->confirmed();
    EXPECT_GT(drawn(ann, ann.slot()).y, confirmed.skaters[ann.slot()].position.y + 0.5);
    EXPECT_LE(drawn(ann, bob.slot()).y, confirmed.skaters[bob.slot()].position.y);
    EXPECT_GT(drawn(ann, bob.slot()).y, confirmed.skaters[bob.slot()].position.y - 0.5);
}

TEST(Picture, TheServersSettingsAreWhatAClientPredictsWith) {
    ServerConfig config = empty_rink();
    config.match.ice = Ice::Fresh;
    OnlineMatch match{config};
    TestClient& ann = match.play("Ann", steady_100ms);
    ann.steering = circle;
    match.start();
    match.run_seconds(2);
    EXPECT_EQ(ann.session->rules().puck.ice_friction, 0.005);
    EXPECT_EQ(ann.session->sync().accuracy().own.percentile(100), 0);
}

TEST(Picture, TwoBouncesCloseTogetherAreTwoSoundsHoweverOftenTheyAreReplayed) {
    EventFilter filter;
    const auto bounce = [](Tick tick) { return Event{.kind = EventKind::Boards, .tick = tick}; };
    filter.offer_predicted({bounce(10), bounce(13), {.kind = EventKind::Goal, .tick = 14}});
    filter.rewind(5);
    filter.offer_predicted({bounce(11), bounce(15)});
    filter.offer_confirmed(bounce(12));
    filter.offer_confirmed(bounce(15));
    EXPECT_THAT(filter.take(), testing::ElementsAre(bounce(10), bounce(13)));
    filter.offer_confirmed(bounce(17));
    EXPECT_THAT(filter.take(), testing::ElementsAre(bounce(17)));
}

}  // namespace
}  // namespace bankshot
