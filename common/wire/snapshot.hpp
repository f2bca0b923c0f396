#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "common/game/event.hpp"
#include "common/game/world_fields.hpp"
#include "common/wire/baselines.hpp"
#include "common/wire/bytes.hpp"

namespace bankshot {

// With this many, a snapshot that has no baseline still fits one message.
inline constexpr std::size_t max_snapshot_events = 12;

struct InputTiming {
    Tick tick = 0;
    std::int32_t spare_ms = 0;  // how long before that tick its input arrived; negative if late

    bool operator==(const InputTiming&) const = default;
};

// What the server tells a player about his inputs.
struct InputReport {
    std::optional<Tick> ack;
    std::optional<InputTiming> tightest;  // of those that are new since the last snapshot
    std::uint32_t missed = 0;             // ticks played without his input so far; zero when that is no news

    bool operator==(const InputReport&) const = default;
};

struct Snapshot {
    World world;
    Events events;
    InputReport inputs;
};

// The part of a snapshot that all clients with this baseline share. With no baseline it stands alone.
[[nodiscard]] Bytes encode_snapshot(const PackedWorld& world, const PackedWorld* baseline,
                                    std::span<const Event> events);

// Adds one player's part. Protocol Buffers reads two messages end to end as one.
void append_input_report(Bytes& snapshot, Tick tick, const InputReport& report);

// Keeps the world as a baseline too. None if the message is malformed, or if its baseline is not there.
[[nodiscard]] std::optional<Snapshot> decode_snapshot(ByteView bytes, Baselines& baselines);

}  // namespace bankshot
