// The ways in which a later release could break an earlier one without changing the protocol's version.
#include <gmock/gmock.h>

#include "common/game/referee.hpp"
#include "common/wire/messages.hpp"
#include "common/wire/negotiation.hpp"
#include "common/wire/snapshot.hpp"
#include "common/wire/validator.hpp"
#include "proto/control.pb.h"
#include "proto/play.pb.h"

namespace bankshot {
namespace {

PackedWorld fresh_packed_world() {
    return pack(make_world(make_rules(), 1, max_team_size));
}

std::optional<Snapshot> decode_whole(ByteView bytes) {
    Baselines baselines;
    return decode_snapshot(bytes, baselines);
}

// Release 1 drops a whole snapshot for one value past these, so it would freeze for as long as that lasts.
TEST(ProtocolGrowth, NoChoiceInTheWorldHasMoreValuesThanRelease1Reads) {
    struct Limit {
        std::size_t row;
        std::size_t column;
        std::int32_t most;
    };
    constexpr std::array<Limit, 9> limits{{{0, 3, 5},     // phase
                                           {0, 4, 1},     // paused
                                           {0, 5, 100},   // period
                                           {0, 6, 9999},  // score
                                           {0, 9, 10},    // scorer
                                           {1, 6, 10},    // carrier
                                           {1, 7, 2},     // flight
                                           {2, 5, 1},     // a goalie's re-read
                                           {4, 17, 1}}};  // on the ice
    for (const auto& [row, column, most] : limits) {
        PackedWorld world = fresh_packed_world();
        world.rows[row][column] = most;
        EXPECT_TRUE(unpack(world)) << row << ", " << column;
        world.rows[row][column] = most + 1;
        EXPECT_FALSE(unpack(world)) << row << ", " << column
                                    << ": append a field, and leave this range alone";
    }
}

TEST(ProtocolGrowth, AnUnknownPhaseOrFlightCostsNoSnapshot) {
    PackedWorld world = fresh_packed_world();
    world.rows[0][3] = 6;
    world.rows[puck_row][7] = 3;
    Baselines baselines;
    const auto snapshot = decode_snapshot(encode_snapshot(world, nullptr, {}), baselines);
    ASSERT_TRUE(snapshot);
    EXPECT_EQ(snapshot->world.match.phase, Phase::Live);
    EXPECT_EQ(snapshot->world.possession.flight, Flight::Loose);

    PackedWorld next = fresh_packed_world();
    next.tick = world.tick + 1;
    EXPECT_EQ(pack(decode_snapshot(encode_snapshot(next, &world, {}), baselines).value().world), next);
}

TEST(ProtocolGrowth, RowsThatAnOlderServerDoesNotHaveReadAsZeros) {
    PackedWorld world = fresh_packed_world();
    world.rows.back() = {};
    auto wire = Validator{}.parse<proto::Snapshot>(encode_snapshot(world, nullptr, {}));
    wire.mutable_changed()->RemoveLast();
    EXPECT_EQ(pack(decode_whole(serialise(wire)).value().world), world);
}

// One that did not fit would not compile. This shows that the count which guards that is the true one.
TEST(ProtocolGrowth, EveryFieldHasAColumnThatTravels) {
    std::size_t widest = 0;
    for (std::size_t row = 0; row < row_count; ++row) {
        for (std::size_t column = 0; column < max_fields; ++column) {
            PackedWorld world = fresh_packed_world();
            world.rows[row][column] ^= 1;
            const auto snapshot = decode_whole(encode_snapshot(world, nullptr, {}));
            if (snapshot && pack(snapshot->world) == world) widest = std::max(widest, column + 1);
        }
    }
    EXPECT_EQ(widest, widest_row());
}

// A parser keeps the last copy of a field that it knows, and every copy of one that it does not.
template <typename Proto>
std::uint32_t highest_field() {
    std::uint32_t highest = 0;
    for (std::uint32_t field = 1; field < 128; ++field) {
        for (const std::uint32_t wire_type : {0U, 2U}) {
            const std::uint32_t tag = field << 3 | wire_type;
            const Bytes once{static_cast<std::uint8_t>(tag | 0x80), static_cast<std::uint8_t>(tag >> 7), 0};
            const Bytes twice{once[0], once[1], 0, once[0], once[1], 0};
            if (Validator{}.parse<Proto>(once).ByteSizeLong() ==
                Validator{}.parse<Proto>(twice).ByteSizeLong())
                highest = field;
        }
    }
    return highest;
}

TEST(ProtocolGrowth, TheHelloCountsEveryOptionThatThisReleaseKnows) {
    EXPECT_EQ(own_features().match_settings_fields, highest_field<proto::MatchSettings>());
    EXPECT_EQ(own_features().room_options_fields, highest_field<proto::RoomOptions>());
}

TEST(ProtocolGrowth, CapabilitiesAreThoseThatBothEndsHave) {
    const Negotiated terms =
        negotiate(1, {.revision = 3, .capabilities = 0b011}, {.revision = 4, .capabilities = 0b110});
    EXPECT_EQ(terms.peer, (Features{.revision = 4, .capabilities = 0b010}));
}

}  // namespace
}  // namespace bankshot
