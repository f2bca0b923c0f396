#include "server/room/snapshot_feed.hpp"

#include <algorithm>

namespace bankshot {
namespace {

// A snapshot with no baseline brings the events of this many ticks, which is the gap at the slowest rate.
constexpr std::int32_t recent_ticks = 4;

}  // namespace

void SnapshotFeed::record(const PlayedTick& played) {
    newest_ = played.world;
    baselines_.keep(newest_);
    events_.insert(events_.end(), played.events.begin(), played.events.end());
    std::erase_if(events_, [&](const Event& event) {
        return ticks_between(event.tick, newest_.tick) >= Baselines::ticks_kept;
    });
    if (!played.stepped || played.new_rules) inputs_.clear();
    inputs_.push_back(played.inputs);
    if (std::ssize(inputs_) > max_stepped_ticks + 1) inputs_.pop_front();
    rules_checksum_ = played.new_rules.value_or(rules_checksum_);

    checksum_.reset();
    deltas_.clear();
    stepped_.clear();
}

const Bytes& SnapshotFeed::delta(std::optional<Tick> acknowledged, bool with_forecast) {
    const PackedWorld* baseline =
        acknowledged && *acknowledged != newest_.tick ? baselines_.find(*acknowledged) : nullptr;
    Bytes& bytes = deltas_[{baseline, with_forecast}];
    if (bytes.empty()) {
        const Tick since = baseline != nullptr ? baseline->tick : tick_after(newest_.tick, -recent_ticks);
        const auto first = std::ranges::find_if(
            events_, [&](const Event& event) { return ticks_between(since, event.tick) > 0; });
        bytes = encode_snapshot(newest_, baseline,
                                std::span{events_}.last(static_cast<std::size_t>(events_.end() - first)),
                                with_forecast ? inputs_.back() : KnownInputs{});
    }
    return bytes;
}

const Bytes* SnapshotFeed::stepped(Tick acknowledged) {
    const std::int32_t age = ticks_between(acknowledged, newest_.tick);
    if (age <= 0 || age >= std::ssize(inputs_)) return nullptr;
    Bytes& bytes = stepped_[acknowledged];
    if (bytes.empty()) {
        if (!checksum_) checksum_ = checksum_of(newest_);
        const auto baseline = inputs_.end() - age - 1;
        InputRun run{.forecast = inputs_.back().forecast};
        run.played.reserve(static_cast<std::size_t>(age));
        for (auto known = baseline + 1; known != inputs_.end(); ++known) run.played.push_back(known->held);
        bytes = encode_stepped(*baseline, run, *checksum_);
    }
    return bytes.size() + max_report_bytes <= max_message_bytes ? &bytes : nullptr;
}

}  // namespace bankshot
