#include "common/wire/stored_world.hpp"

#include <algorithm>
#include <limits>
#include <string_view>

#include <gtest/gtest.h>

#include "common/bots/bot_match.hpp"
#include "common/game/world_fields.hpp"
#include "proto/stored_world.pb.h"

namespace bankshot {
namespace {

// No two neighbouring fields are alike, so that one read from the wrong column or in the wrong steps shows.
World world_in_a_shootout(std::int32_t period, Slot shooter) {
    World world{.tick = 40'000, .seed = 0xFEDC'BA98};
    world.match = MatchState{
        .phase = Phase::Live,
        .phase_ticks = 3,
        .paused = true,
        .period = period,
        .clock_ticks = 700,
        .score = {4, 5},
        .last_goal =
            {.team = Team::Away, .scorer = 6, .assists = {7, 8}, .shot_speed = 31.5, .screened = true},
        .dead_puck_ticks = 9,
        .draw = {.ticks = 10, .press = {11, 12}},
        .shootout = {.shooter = shooter, .ticks = 200, .attempts = {3, 2}, .goals = {1, 2}}};
    world.puck = {.position = {-12.5, 1.25}, .velocity = {-7.5, 0.5}, .height = 0.25, .climb = -1.5};
    world.possession = Possession{
        .carrier = shooter,
        .flight = Flight::Shot,
        .team = Team::Away,
        .receiver = 8,
        .release_speed = 22.5,
        .touches = {5, 6, 7},
        .earlier_touch = 1,
        .stall_ticks = 13,
        .tipped = true,
        .swing = {.ticks = 2, .shot = true, .controls = {.aim_x = -832, .aim_y = 20, .buttons = 17}}};
    world.goalies.away = {.position = {25.25, -0.5},
                          .seen = {-11, 1.5},
                          .react_ticks = 14,
                          .committed = true,
                          .read = {25.5, 0.75},
                          .read_error = -0.125,
                          .hold_ticks = 15,
                          .save_ticks = 16};
    world.skaters[9] = {.on_ice = true,
                        .position = {-11.75, 1},
                        .velocity = {-7.25, 0.375},
                        .facing = 3.125,
                        .input = {-31, 4, -830, 21, 9},
                        .stamina = 0.625,
                        .wind_up_ticks = 17,
                        .check_ticks = 18,
                        .stagger_ticks = 19,
                        .no_touch_ticks = 20,
                        .call_ticks = 21,
                        .camp_ticks = 22};
    return world;
}

// Release 2's code stored these two from world_in_a_shootout(4, 5) and (1, 0). Never write them again.
constexpr std::string_view release_2_tie_break =
    "08c0b8021a20ffff1effff0700df1f800880088008800880088008800880088008ffff1bff0f228001f80a0612040208080a"
    "020e1012f007cf959a1202141618ffff3b808004ffff1880c0028040ffff0b0c040212d0050c0e10041a0280ca01ff03ff15"
    "80031c0280cc0180067f1e20801080108010801080108010801080108010ff738006ffbb018010a0063d08fb0c2a12800a22"
    "2428262a022c0402ff0c282290030c06040204";
constexpr std::string_view release_2_shootout =
    "08c0b8021a20ffff1effff0700df1f800880088008800880088008800880088008ffff1bff0f228001f80a0612040202080a"
    "020e1012f007cf959a1202141618ffff3b808004ffff1880c0028040ffff0b02040212d0050c0e10041a0280ca01ff03ff15"
    "80031c0280cc0180067f1e20801080108010801080108010801080108010ff738006ffbb018010a0063d08fb0c2a12800a22"
    "2428262a022c0402ff0c282290030206040204";

std::string unhexed(std::string_view hex) {
    std::string bytes;
    for (; !hex.empty(); hex.remove_prefix(2))
        bytes.push_back(static_cast<char>(std::stoi(std::string{hex.substr(0, 2)}, nullptr, 16)));
    return bytes;
}

template <typename Change>
std::optional<World> restored_after(const std::string& stored, Change change) {
    proto::StoredWorld wire;
    EXPECT_TRUE(wire.ParseFromString(stored));
    change(wire);
    return restore_world(wire.SerializeAsString());
}

void set_field(proto::StoredWorld& wire, const std::string& name, double value) {
    proto::StoredWorld::Field& field = *wire.add_fields();
    field.set_name(name);
    field.set_value(value);
}

TEST(StoredWorld, AnyMomentOfAMatchComesBackAsItWas) {
    BotMatch match{
        {.rule_set = RuleSet::Aerial, .periods = 1, .period_seconds = 4, .tie = TieBreak::Shootout}, 3};
    while (!match.over()) {
        match.advance();
        if (match.world().tick % 50 != 0) continue;
        ASSERT_TRUE(restore_world(store_world(match.world())) == match.world()) << match.world().tick;
    }
    EXPECT_EQ(match.world().match.stage, Stage::TieBreak);
}

TEST(StoredWorld, AShootoutThatRelease2StoredIsOneOfTheSameKind) {
    World expected = world_in_a_shootout(4, 5);
    expected.match.stage = Stage::TieBreak;
    EXPECT_EQ(first_difference(restore_world(unhexed(release_2_tie_break)).value(), expected), std::nullopt);

    expected = world_in_a_shootout(1, 0);
    expected.match.stage = Stage::Shootout;
    EXPECT_EQ(first_difference(restore_world(unhexed(release_2_shootout)).value(), expected), std::nullopt);
}

TEST(StoredWorld, Release1HadNoRowForAShootout) {
    const auto world = restored_after(unhexed(release_2_tie_break), [](proto::StoredWorld& wire) {
        wire.mutable_columns()->RemoveLast();
        wire.mutable_values()->Truncate(wire.values_size() - 11);
    });
    EXPECT_EQ(world.value().match.stage, Stage::Periods);
    EXPECT_EQ(world.value().skaters, world_in_a_shootout(4, 5).skaters);
}

TEST(StoredWorld, FieldsMayComeInAnyOrderBeMissingOrHaveGone) {
    World expected = world_in_a_shootout(4, 5);
    const auto world = restored_after(store_world(expected), [](proto::StoredWorld& wire) {
        std::reverse(wire.mutable_fields()->begin(), wire.mutable_fields()->end());
        for (proto::StoredWorld::Field& field : *wire.mutable_fields()) {
            if (field.name() == "skater 9 stamina") field.set_name("skater 9 thirst");
        }
    });
    expected.skaters[9].stamina = Skater{}.stamina;
    EXPECT_TRUE(world == expected);
}

TEST(StoredWorld, ADamagedOneIsRefused) {
    EXPECT_FALSE(restore_world(""));
    EXPECT_FALSE(restore_world("not a world"));
    for (const double value : {-1.0, 10.0, 1e300, std::numeric_limits<double>::quiet_NaN()}) {
        EXPECT_FALSE(restored_after(store_world({}), [=](auto& wire) {
            set_field(wire, "play shootout.shooter", value);
        })) << value;
    }
    const std::string old = unhexed(release_2_tie_break);
    EXPECT_FALSE(restored_after(old, [](auto& wire) { wire.add_values(1); }));
    EXPECT_FALSE(restored_after(old, [](auto& wire) { wire.mutable_values()->RemoveLast(); }));
}

}  // namespace
}  // namespace bankshot
