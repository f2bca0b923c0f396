#include "common/wire/snapshot.hpp"

#include <limits>

#include <gmock/gmock.h>

#include "common/bots/bot_match.hpp"
#include "common/game/step.hpp"
#include "common/physics/dice.hpp"
#include "common/wire/validator.hpp"
#include "proto/play.pb.h"

namespace bankshot {
namespace {

MatchSettings five_a_side(RuleSet rule_set, int period_seconds) {
    return {.rule_set = rule_set,
            .team_size = 5,
            .period_seconds = period_seconds,
            .overtime_seconds = period_seconds};
}

World busy_world() {
    BotMatch match{five_a_side(RuleSet::Aerial, 60), 3};
    for (int tick = 0; tick < 400; ++tick) match.advance();
    return match.world();
}

proto::Snapshot whole_snapshot() {
    return Validator{}.parse<proto::Snapshot>(encode_snapshot(pack(busy_world()), nullptr, {}));
}

std::optional<Snapshot> decode_alone(ByteView bytes) {
    Baselines baselines;
    return decode_snapshot(bytes, baselines);
}

// Sends every tick as a delta, and steps what arrives. Any state that step() reads and a snapshot leaves out
// shows as a difference on the next tick.
void rewind_every_tick(const MatchSettings& settings) {
    BotMatch match{settings, 11};
    Baselines sent;
    Baselines received;
    Dice dice{11, 0, 0};
    while (!match.over()) {
        const PackedWorld packed = pack(match.world());
        const PackedWorld* baseline = sent.find(packed.tick - 1 - static_cast<Tick>(dice.bits() % 40));
        auto snapshot = decode_snapshot(encode_snapshot(packed, baseline, {}), received);
        sent.keep(packed);
        ASSERT_TRUE(snapshot);
        ASSERT_TRUE(snapshot->world == match.world())
            << "tick " << packed.tick << ": "
            << first_difference(snapshot->world, match.world())
                   .value_or("a field that world_fields.cpp does not list");

        const Events events = match.advance();
        const Events replayed = step(snapshot->world, held_inputs(match.world()), match.rules());
        ASSERT_EQ(first_difference(snapshot->world, match.world()).value_or(""), "")
            << "replaying tick " << match.world().tick;
        ASSERT_TRUE(replayed == events) << "replaying tick " << match.world().tick;
    }
}

TEST(Rewind, EveryTickOfAShortMatchReplaysFromItsSnapshot) {
    for (const RuleSet rule_set : {RuleSet::Classic, RuleSet::Aerial})
        rewind_every_tick(five_a_side(rule_set, 6));
}

TEST(LongRewind, EveryTickOfAWholeMatchReplaysFromItsSnapshot) {
    for (const RuleSet rule_set : {RuleSet::Classic, RuleSet::Aerial})
        rewind_every_tick(five_a_side(rule_set, 180));
}

TEST(Rewind, TheFirstFieldThatDiffersIsNamed) {
    World other;
    other.skaters[3].velocity.y = 1;
    other.skaters[7].stamina = 0;
    EXPECT_EQ(first_difference({}, other), "skater 3 velocity.y: 0 against 1024");
}

TEST(Snapshot, CarriesEventsAndThePlayersReport) {
    const World world = busy_world();
    const Event event{.kind = EventKind::Pass,
                      .tick = world.tick - 3,
                      .position = {-12.5, 3.25},
                      .speed = 18,
                      .team = Team::Away,
                      .actor = 5,
                      .other = 9,
                      .bank = true,
                      .lifted = true};
    const InputReport report{
        .ack = world.tick + 4, .tightest = {{world.tick - 1, -23}}, .late = 7, .loses_batches = true};
    Bytes bytes = encode_snapshot(pack(world), nullptr, {&event, 1});
    append_input_report(bytes, world.tick, report);
    const auto snapshot = decode_alone(bytes);
    ASSERT_TRUE(snapshot);
    EXPECT_THAT(snapshot->events, testing::ElementsAre(event));
    EXPECT_EQ(snapshot->inputs, report);
}

TEST(Snapshot, NeverNeedsASecondDatagram) {
    // Everything as far from its baseline as it can get in play.
    const auto extreme = [](double sign) {
        World world = busy_world();
        const Vec2 corner = Vec2{30, 13} * sign;
        const auto most = [sign](auto& field) {
            field = static_cast<std::decay_t<decltype(field)>>(sign > 0 ? 32767 : -32768);
        };
        const std::int32_t ticks = sign > 0 ? 1000 : 0;
        world.puck = {.position = corner, .velocity = corner * 2};
        for (const Team team : both_teams)
            world.goalies[team] = {corner, corner, ticks, sign > 0, sign > 0, corner, sign, ticks, ticks};
        for (Skater& skater : world.skaters) {
            skater = {sign > 0, corner, corner, 3 * sign, {},    sign / 2 + 0.5,
                      sign > 0, ticks,  ticks,  ticks,    ticks, ticks};
            skater.input.set_steer(corner);
            most(skater.input.aim_x);
            most(skater.input.aim_y);
            most(skater.input.buttons);
        }
        world.tick = sign > 0 ? std::numeric_limits<Tick>::max() : std::numeric_limits<Tick>::max() - 127;
        return pack(world);
    };
    const PackedWorld world = extreme(1);
    const PackedWorld baseline = extreme(-1);
    const Events events(100, Event{EventKind::MatchEnd,
                                   world.tick - 127,
                                   {-30, -13},
                                   200,
                                   Team::Away,
                                   9,
                                   9,
                                   true,
                                   true,
                                   true,
                                   true,
                                   true});
    KnownInputs inputs{world.tick};
    for (std::uint32_t change = 0; change < max_forecast_changes; ++change) {
        inputs.forecast.push_back(
            {world.tick + 1 + change / 2, static_cast<Slot>(change % 2),
             change / 2 % 2 == 0 ? Input{31, 31, 960, 416, 63} : Input{-31, -31, -960, -416, 0}});
    }
    Bytes bytes = encode_snapshot(world, &baseline, events, inputs);
    append_input_report(bytes, world.tick, {1U << 30, {{1U << 30, -100000}}, 1U << 31, 60000, true});
    EXPECT_LE(bytes.size(), max_message_bytes);
}

TEST(InputChanges, AnyRunAndForecastComeBackAsTheyWere) {
    Dice dice{5, 0, 0};
    const auto any_input = [&] {
        const auto bits = [&] { return dice.chance(0.5) ? 0 : dice.bits(); };
        return Input{static_cast<std::int8_t>(bits()), static_cast<std::int8_t>(bits()),
                     static_cast<std::int16_t>(bits()), static_cast<std::int16_t>(bits()),
                     static_cast<std::uint16_t>(bits())};
    };
    // Changes the inputs for one tick.
    const auto stir = [&](Inputs& inputs, Tick tick, Forecast& changes) {
        for (Slot slot = 0; slot < slot_count; ++slot) {
            const Input input = dice.chance(0.1) ? any_input() : inputs[slot];
            if (std::exchange(inputs[slot], input) != input) changes.push_back({tick, slot, input});
        }
    };
    KnownInputs known{.tick = std::numeric_limits<Tick>::max() - 500};
    for (int round = 0; round < 200; ++round) {
        const auto ticks = static_cast<std::int32_t>(dice.bits() % 12);
        InputRun run;
        Inputs inputs = known.held;
        Forecast unforeseen;
        for (std::int32_t age = 1; age <= ticks; ++age) {
            if (dice.chance(0.8)) follow(known.forecast, tick_after(known.tick, age), inputs);
            stir(inputs, 0, unforeseen);
            run.played.push_back(inputs);
        }
        KnownInputs next{tick_after(known.tick, ticks), inputs};
        for (std::int32_t ahead = 1; ahead <= max_forecast_ticks; ++ahead)
            stir(inputs, tick_after(next.tick, ahead), run.forecast);
        ASSERT_TRUE(decode_inputs(known, ticks, encode_inputs(known, run)) == run) << "round " << round;
        next.forecast = run.forecast;
        known = next;
    }
}

TEST(InputChanges, WhatWasHeldOrForetoldCostsNothing) {
    const Input shoot{.buttons = 1};
    const KnownInputs known{.tick = 100, .forecast = {{101, 3, shoot}, {105, 4, shoot}}};
    InputRun run{{Inputs{}, Inputs{}}, {{105, 4, shoot}}};
    run.played[0][3] = run.played[1][3] = shoot;
    EXPECT_THAT(encode_inputs(known, run), testing::IsEmpty());
    run.played[1][0].steer_x = -1;
    EXPECT_THAT(encode_inputs(known, run), testing::ElementsAre(10 * 8 + 1, 1, 0));
}

TEST(InputChanges, NumbersThatEndEarlyOrReachTooFarAreRefused) {
    EXPECT_FALSE(decode_inputs({}, 1, std::vector<std::uint32_t>{1, 5}));
    EXPECT_FALSE(decode_inputs({}, 1, std::vector<std::uint32_t>{(1 + max_forecast_ticks) * 80 + 4, 1}));
    EXPECT_TRUE(decode_inputs({}, 1, std::vector<std::uint32_t>{max_forecast_ticks * 80 + 4, 1}));
}

TEST(Snapshot, OneWhoseBaselineIsMissingIsRefused) {
    PackedWorld world = pack(busy_world());
    const PackedWorld baseline = world;
    world.tick += 5;
    EXPECT_FALSE(decode_alone(encode_snapshot(world, &baseline, {})));
}

TEST(Snapshot, BadCountsIndicesAndNumbersAreRefused) {
    const std::vector<void (*)(proto::Snapshot&)> faults{
        [](proto::Snapshot& wire) { wire.add_deltas(1); },
        [](proto::Snapshot& wire) { wire.mutable_deltas()->RemoveLast(); },
        [](proto::Snapshot& wire) { wire.clear_changed(), wire.clear_deltas(); },
        [](proto::Snapshot& wire) { wire.set_deltas(0, -5); },
        [](proto::Snapshot& wire) { wire.add_events()->set_actor(slot_count); },
        [](proto::Snapshot& wire) { wire.add_events()->set_team(static_cast<proto::Team>(2)); },
        [](proto::Snapshot& wire) { wire.add_events()->set_kind(500); },
        [](proto::Snapshot& wire) { wire.add_changed(0); },
        [](proto::Snapshot& wire) { wire.add_events()->set_x_mm(1 << 30); },
    };
    ASSERT_TRUE(decode_alone(serialise(whole_snapshot())));
    for (const auto fault : faults) {
        proto::Snapshot wire = whole_snapshot();
        fault(wire);
        EXPECT_FALSE(decode_alone(serialise(wire)))
            << "fault " << std::ranges::find(faults, fault) - faults.begin();
    }
}

}  // namespace
}  // namespace bankshot
