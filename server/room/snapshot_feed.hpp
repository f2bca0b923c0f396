#pragma once

#include <map>
#include <optional>

#include "common/game/event.hpp"
#include "common/wire/baselines.hpp"
#include "common/wire/bytes.hpp"

namespace bankshot {

struct PlayedTick {
    PackedWorld world;  // after it
    Events events;
};

// A room's recent past, from which it makes the newest tick's snapshots.
class SnapshotFeed {
public:
    void record(const PlayedTick& played);

    [[nodiscard]] Tick tick() const { return newest_.tick; }

    // A delta against the acknowledged tick, with the events since; whole if that tick is too old.
    // Each is encoded once, however many clients need it.
    [[nodiscard]] const Bytes& snapshot(std::optional<Tick> acknowledged);

private:
    PackedWorld newest_;
    Baselines baselines_;
    Events events_;
    std::map<const PackedWorld*, Bytes> encoded_;  // by baseline
};

}  // namespace bankshot
