#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "common/game/scoresheet.hpp"
#include "server/room/snapshot_feed.hpp"

namespace bankshot {

// A room's match as clients are shown it: live, and a set time later for the stands, so that a spectator
// cannot coach a player.
class Coverage {
public:
    struct Feed {
        SnapshotFeed snapshots;
        Scoresheet sheet;
        std::vector<Bytes> sheet_changes;  // of this tick
    };

    // Call once per tick. `sheet` is null unless it has changed.
    void record(const World& world, const Events& events, const Scoresheet* sheet, std::int32_t delay_ticks);

    // When a delay is set, the late feed stands still until it is that far behind.
    [[nodiscard]] Feed& feed(bool late) { return late && late_ ? *late_ : live_; }

private:
    struct HeldTick {
        PackedWorld world;
        Events events;
        std::vector<Bytes> sheet_changes;
    };

    Feed live_;
    std::optional<Feed> late_;
    std::deque<HeldTick> held_;
};

}  // namespace bankshot
