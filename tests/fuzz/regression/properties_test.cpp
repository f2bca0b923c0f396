// What must hold for any input: the fuzz targets on their seeds and findings, and seeded random cases.
#include <algorithm>
#include <filesystem>
#include <fstream>

#include <gtest/gtest.h>

#include "common/game/lineup.hpp"
#include "common/game/step.hpp"
#include "common/physics/dice.hpp"
#include "common/wire/input_batch.hpp"
#include "common/wire/snapshot.hpp"
#include "tests/fuzz/targets.hpp"

namespace bankshot {
namespace {

TEST(FuzzTargets, KeepTheirPromisesOnTheirSeedsAndOnDamagedOnes) {
    Dice dice{1, 0, 0};
    for (const FuzzTarget& target : fuzz_targets()) {
        for (const Bytes& seed : target.seeds()) {
            EXPECT_NO_THROW(target.run(seed)) << target.name;
            for (int round = 0; round < 10; ++round) {
                Bytes damaged = seed;
                const std::size_t at = dice.bits() % damaged.size();
                damaged[at] = static_cast<std::uint8_t>(dice.bits());
                EXPECT_NO_THROW(target.run(damaged)) << target.name << ", byte " << at;
            }
        }
    }
}

// A finding's name is its target's, a dot, and what it found.
TEST(FuzzTargets, KeepTheirPromisesOnEveryInputThatOnceBrokeOne) {
    for (const auto& file : std::filesystem::directory_iterator{BANKSHOT_FINDINGS}) {
        const auto target = std::ranges::find(fuzz_targets(), file.path().stem().string(), &FuzzTarget::name);
        ASSERT_NE(target, fuzz_targets().end()) << file.path();
        std::ifstream in{file.path(), std::ios::binary};
        const Bytes input(std::istreambuf_iterator<char>{in}, {});
        EXPECT_NO_THROW(target->run(input)) << file.path();
    }
}

// The seed is the last part of each test's name.
class Seeded : public testing::TestWithParam<std::uint32_t> {
protected:
    std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(dice.bits() % limit); }

    // Of any size, with small ones as likely as large.
    std::int32_t any_number() {
        const auto bits = static_cast<std::int32_t>(dice.bits());
        return bits >> below(32);
    }

    Input any_input() {
        return {static_cast<std::int8_t>(dice.bits()), static_cast<std::int8_t>(dice.bits()),
                static_cast<std::int16_t>(any_number()), static_cast<std::int16_t>(any_number()),
                static_cast<std::uint16_t>(below(64))};
    }

    // Changes fields at random, as far as their ranges allow.
    void scramble(PackedWorld& world, int edits) {
        for (; edits > 0; --edits) {
            PackedWorld edited = world;
            PackedRow& row = edited.rows[below(row_count)];
            const std::uint32_t column = below(max_fields);
            row[column] = any_number();
            if (const auto unpacked = unpack(edited)) world = pack(*unpacked);
        }
    }

    Rules any_rules() {
        return make_rules({.rule_set = static_cast<RuleSet>(GetParam() % 2),
                           .ice = static_cast<Ice>(below(names_of<Ice>.size()))});
    }

    Dice dice{GetParam(), 0, 0};
};

INSTANTIATE_TEST_SUITE_P(Properties, Seeded, testing::Range(0U, 4U));

TEST_P(Seeded, AnyWorldArrivesExactlyAgainstAnyBaselineAcrossTheWrapOfTicks) {
    PackedWorld world = pack(World{.tick = 0xFFFFF000});
    Baselines received;
    ASSERT_TRUE(decode_snapshot(encode_snapshot(world, nullptr, {}), received));
    for (int round = 0; round < 150; ++round) {
        const PackedWorld baseline = world;
        world.tick += 1 + below(Baselines::ticks_kept - 1);
        scramble(world, 30);
        const auto snapshot = decode_snapshot(encode_snapshot(world, &baseline, {}), received);
        ASSERT_TRUE(snapshot) << "round " << round;
        ASSERT_TRUE(pack(snapshot.value().world) == world) << "round " << round;
        World rounded = snapshot.value().world;
        round_to_wire(rounded);
        ASSERT_TRUE(rounded == snapshot.value().world) << "round " << round;
    }
}

TEST_P(Seeded, AnyInputBatchArrivesExactly) {
    for (int round = 0; round < 300; ++round) {
        InputBatch batch{.snapshot_loss_pct = static_cast<std::uint8_t>(below(101)),
                         .newest_tick = static_cast<Tick>(any_number())};
        if (dice.chance(0.8)) batch.snapshot_ack = static_cast<Tick>(any_number());
        for (SeatId seat = 0; seat < max_seats; ++seat) {
            if (seat > 0 && dice.chance(0.5)) continue;
            std::vector<Input> inputs{any_input()};
            for (std::uint32_t more = below(max_batch_ticks); more > 0; --more)
                inputs.push_back(dice.chance(0.5) ? inputs.back() : any_input());
            batch.seats.push_back({seat, inputs});
        }
        ASSERT_TRUE(decode_input_batch(encode(batch)) == batch) << "round " << round;
    }
}

TEST_P(Seeded, WhateverTenPlayersPressEverythingStaysOnTheIceAndOnlyGoalsScore) {
    const Rules rules = any_rules();
    World world{.seed = GetParam(), .match = {.phase = Phase::Live}};
    for (Slot slot = 0; slot < slot_count; ++slot) send_on(world, rules, slot);
    line_up(world, rules);
    Inputs inputs{};
    PerTeam<std::int32_t> goals;
    for (int tick = 0; tick < 40 * ticks_per_second; ++tick) {
        const std::uint32_t slot = below(slot_count);
        inputs[slot] = any_input();
        // Or they would seldom meet.
        if (dice.chance(0.7))
            inputs[slot].set_steer(capped(world.puck.position - world.skaters[slot].position, 1));

        World twin = unpack(pack(world)).value();
        for (const Event& event : step(world, inputs, rules))
            goals[event.team] += event.kind == EventKind::Goal ? 1 : 0;
        step(twin, inputs, rules);
        ASSERT_EQ(hash_world(twin), hash_world(world)) << "tick " << tick;
        ASSERT_TRUE(world.match.score == goals) << "tick " << tick;
        ASSERT_GE(gap_to_boards(rules.rink, world.puck.position), 0) << "tick " << tick;
        ASSERT_GE(world.puck.height, 0) << "tick " << tick;
        for (const Skater& skater : world.skaters) {
            ASSERT_GE(gap_to_boards(rules.rink, skater.position), skater_radius - 0.01) << "tick " << tick;
            ASSERT_LT(length(skater.velocity), 1.5 * rules.skating.sprint_speed) << "tick " << tick;
        }
    }
}

TEST_P(Seeded, APuckLeftToItselfNeverGainsEnergy) {
    Rules rules = any_rules();
    rules.match.goalies = {GoalieLevel::None, GoalieLevel::None};
    const auto energy = [](const Puck& puck) {
        return (dot(puck.velocity, puck.velocity) + puck.climb * puck.climb) / 2 + 9.81 * puck.height;
    };
    for (int shot = 0; shot < 40; ++shot) {
        World world{.match = {.phase = Phase::Live}};
        world.puck.position = {dice.between(-24, 24), dice.between(-10, 10)};
        world.puck.velocity = {dice.between(-35, 35), dice.between(-20, 20)};
        if (rules.puck.aerial) world.puck.climb = dice.between(0, 6);
        for (int tick = 0; tick < 4 * ticks_per_second && world.match.phase == Phase::Live; ++tick) {
            const double before = energy(world.puck);
            step(world, {}, rules);
            ASSERT_LE(energy(world.puck), before + 0.002) << "shot " << shot << ", tick " << tick;
        }
    }
}

}  // namespace
}  // namespace bankshot
