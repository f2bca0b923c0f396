#include "server/room/snapshot_feed.hpp"

#include <algorithm>

#include "common/wire/snapshot.hpp"

namespace bankshot {
namespace {

// A snapshot with no baseline brings the events of this many ticks.
constexpr std::int32_t recent_ticks = 4;

}  // namespace

void SnapshotFeed::record(const PlayedTick& played) {
    const auto& [world, events] = played;
    newest_ = world;
    baselines_.keep(newest_);
    encoded_.clear();
    events_.insert(events_.end(), events.begin(), events.end());
    std::erase_if(events_, [&](const Event& event) {
        return ticks_between(event.tick, newest_.tick) >= Baselines::ticks_kept;
    });
}

const Bytes& SnapshotFeed::snapshot(std::optional<Tick> acknowledged) {
    const PackedWorld* baseline =
        acknowledged && *acknowledged != newest_.tick ? baselines_.find(*acknowledged) : nullptr;
    Bytes& bytes = encoded_[baseline];
    if (bytes.empty()) {
        const Tick since = baseline != nullptr ? baseline->tick : tick_after(newest_.tick, -recent_ticks);
        const auto first = std::ranges::find_if(
            events_, [&](const Event& event) { return ticks_between(since, event.tick) > 0; });
        bytes = encode_snapshot(newest_, baseline,
                                std::span{events_}.last(static_cast<std::size_t>(events_.end() - first)));
    }
    return bytes;
}

}  // namespace bankshot
