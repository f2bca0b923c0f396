#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "common/game/event.hpp"
#include "common/game/world_fields.hpp"
#include "common/wire/baselines.hpp"
#include "common/wire/bytes.hpp"
#include "common/wire/input_changes.hpp"
#include "common/wire/messages.hpp"

// A snapshot is the server's world on one tick, coded against a baseline: an earlier one that the client has
// acknowledged. It has two forms.
//
// A *delta* holds each field that differs from the baseline, and the events since. It needs no step(). The
// world is a table of whole numbers, as world_fields.cpp lists them, and each row has a mask of the fields
// that differ. With no baseline, every field is compared with zero.
//
// A *stepped* snapshot holds only the inputs since the baseline. The client runs step() on them, which gives
// it the same world and events, and a checksum shows that it has. That takes a tenth of the bytes, and needs
// the same rules at both ends, and a world that only step() has touched since the baseline.
namespace bankshot {

// Silence means "as predicted", but it could also mean a dead link. So neither end is silent for longer than
// this, which is a tenth of a second.
inline constexpr std::int32_t heartbeat_ticks = 6;

// A round trip seldom has more. A delta carries the latest.
inline constexpr std::size_t max_snapshot_events = 12;

// Five seconds. A client that has been cut off for longer has made a new connection.
inline constexpr std::int32_t max_stepped_ticks = 5 * ticks_per_second;

// What a snapshot leaves free for append_input_report().
inline constexpr std::size_t max_report_bytes = 30;

struct InputTiming {
    Tick tick = 0;
    std::int32_t spare_ms = 0;  // how long before that tick its batch arrived; negative if late

    bool operator==(const InputTiming&) const = default;
};

// What the server tells one client about its inputs and its link.
struct InputReport {
    std::optional<Tick> ack;
    std::optional<InputTiming> tightest;  // of the batches that are new since the last snapshot
    std::uint32_t late = 0;               // changes that have missed their tick; zero when that is no news
    std::optional<std::uint16_t> round_trip_ms;
    bool loses_batches = false;

    bool operator==(const InputReport&) const = default;
};

struct Snapshot {
    World world;
    Events events;
    InputReport inputs;
    Forecast forecast;
    std::optional<Tick> baseline;
    std::vector<World> skipped;  // the worlds that stepping passed through on its way to this one
};

// A stepped snapshot as it arrives.
struct SteppedSnapshot {
    Tick tick = 0;
    Tick baseline = 0;
    std::uint32_t checksum = 0;
    std::vector<std::uint32_t> input_changes;
    InputReport inputs;
};

// Each fits two bytes. A wrong world passes one time in 16,384, and is then caught by the next snapshot.
[[nodiscard]] std::uint32_t checksum_of(const PackedWorld& world);
[[nodiscard]] std::uint32_t checksum_of(const MatchRules& rules);

// A one-timer, a tip or a deflection has no swing to announce it, so a client cannot be sure of another
// person's until the server has told it.
[[nodiscard]] constexpr bool is_unannounced(const Event& event) {
    return event.one_timer || event.kind == EventKind::Tip || event.kind == EventKind::Block;
}

// A hostile server can send a world from which the physics make nonsense. step() holds the world
// within its ranges, but not the events.
[[nodiscard]] bool is_absurd(const Event& event);

// The part of a snapshot that all clients with this baseline share. With no baseline it stands alone.
[[nodiscard]] Bytes encode_snapshot(const PackedWorld& world, const PackedWorld* baseline,
                                    std::span<const Event> events, const KnownInputs& inputs = {});

// The same part in the stepped form. It may be too long to send.
[[nodiscard]] Bytes encode_stepped(const KnownInputs& baseline, const InputRun& run, std::uint32_t checksum);

// Adds one client's part. Protocol Buffers reads two messages end to end as one.
void append_input_report(Bytes& snapshot, Tick tick, const InputReport& report);

// Reads a delta, and keeps its world as a baseline. None if the message is malformed or stepped, or if its
// baseline is not there.
[[nodiscard]] std::optional<Snapshot> decode_snapshot(ByteView bytes, Baselines& baselines);

// None if the message is malformed or a delta. SnapshotReader does the stepping.
[[nodiscard]] std::optional<SteppedSnapshot> decode_stepped(ByteView bytes);

}  // namespace bankshot
