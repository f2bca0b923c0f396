#include "server/room/snapshot_feed.hpp"

#include <algorithm>
#include <cassert>

namespace bankshot {
namespace {

// A snapshot with no baseline brings the events of this many ticks, which is the gap at the slowest rate.
constexpr std::int32_t recent_ticks = heartbeat_ticks;

bool is_whistled(EventKind kind) {
    return is_referees_call(kind) || kind == EventKind::Freeze || kind == EventKind::Stall ||
           kind == EventKind::Camping;
}

}  // namespace

void SnapshotFeed::record(const PlayedTick& played) {
    newest_ = played.world;
    events_.insert(events_.end(), played.events.begin(), played.events.end());
    std::erase_if(events_, [&](const Event& event) {
        return ticks_between(event.tick, newest_.tick) >= Baselines::ticks_kept;
    });
    if (!played.stepped || played.new_rules) past_.clear();
    has_news_ = past_.empty() || played.new_phase || !is_foreseen(past_.back().inputs, played.inputs) ||
                std::ranges::any_of(played.events, [](const Event& event) {
                    return is_whistled(event.kind) || is_unannounced(event);
                });
    assert(played.inputs.tick == newest_.tick);
    assert(past_.empty() || ticks_between(past_.back().inputs.tick, newest_.tick) == 1);
    past_.push_back({played.inputs, checksum_of(newest_)});
    if (std::ssize(past_) > max_stepped_ticks + 1) past_.pop_front();
    rules_checksum_ = played.new_rules.value_or(rules_checksum_);

    deltas_.clear();
    stepped_.clear();
}

const Bytes& SnapshotFeed::delta(std::optional<Tick> acknowledged) {
    baselines_.keep(newest_);
    const PackedWorld* baseline =
        acknowledged && *acknowledged != newest_.tick ? baselines_.find(*acknowledged) : nullptr;
    Bytes& bytes = deltas_[baseline];
    if (bytes.empty()) {
        const Tick since = baseline != nullptr ? baseline->tick : tick_after(newest_.tick, -recent_ticks);
        const auto first = std::ranges::find_if(
            events_, [&](const Event& event) { return ticks_between(since, event.tick) > 0; });
        bytes = encode_snapshot(newest_, baseline,
                                std::span{events_}.last(static_cast<std::size_t>(events_.end() - first)),
                                past_.back().inputs);
    }
    return bytes;
}

bool SnapshotFeed::steps_from(Tick acknowledged) const {
    const std::int32_t age = ticks_between(acknowledged, newest_.tick);
    return age > 0 && age < std::ssize(past_);
}

std::span<const Bytes> SnapshotFeed::stepped(Tick acknowledged) {
    assert(steps_from(acknowledged));
    std::vector<Bytes>& pieces = stepped_[acknowledged];
    if (!pieces.empty()) return pieces;
    baselines_.keep(newest_);
    const std::size_t newest = past_.size() - 1;
    auto ticks = static_cast<std::size_t>(ticks_between(acknowledged, newest_.tick));
    for (std::size_t baseline = newest - ticks; baseline < newest;) {
        const std::size_t last = std::min(baseline + ticks, newest);
        Bytes piece = encode_between(baseline, last);
        if (piece.size() + max_report_bytes <= max_message_bytes) {
            pieces.push_back(std::move(piece));
            baseline = last;
        } else {
            assert(ticks > 1);
            ticks = (ticks + 1) / 2;
        }
    }
    return pieces;
}

Bytes SnapshotFeed::encode_between(std::size_t baseline, std::size_t last) const {
    InputRun run{.forecast = past_[last].inputs.forecast};
    run.played.reserve(last - baseline);
    for (std::size_t place = baseline + 1; place <= last; ++place)
        run.played.push_back(past_[place].inputs.held);
    return encode_stepped(past_[baseline].inputs, run, past_[last].checksum);
}

}  // namespace bankshot
