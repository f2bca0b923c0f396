#include "client/sync/snapshot_reader.hpp"

#include <utility>

#include "common/game/step.hpp"

namespace bankshot {
namespace {

// `snapshot` holds the world to start from, and ends with the worlds and events that the inputs make.
void step_through(Snapshot& snapshot, std::span<const Inputs> played, const Rules& rules) {
    snapshot.skipped.reserve(played.size() - 1);
    for (const Inputs& inputs : played) {
        if (&inputs != &played.front()) snapshot.skipped.push_back(snapshot.world);
        for (const Event& event : step(snapshot.world, inputs, rules)) {
            if (!is_absurd(event)) snapshot.events.push_back(event);
        }
    }
}

}  // namespace

void SnapshotReader::set_rules(const MatchRules& rules) {
    earlier_rules_ = std::exchange(rules_, rules.rules);
    rules_checksum_ = checksum_of(rules);
}

std::optional<Snapshot> SnapshotReader::read(ByteView bytes) {
    const auto stepped = decode_stepped(bytes);
    auto snapshot = stepped ? rebuild(*stepped) : decode_snapshot(bytes, worlds_);
    owes_answer_ = owes_answer_ || !stepped || !snapshot;
    if (!snapshot) return std::nullopt;
    keep_inputs(*snapshot);
    if (!newest_ || ticks_between(*newest_, snapshot->world.tick) > 0) {
        newest_ = snapshot->world.tick;
        stepping_ = stepped.has_value();
    }
    return snapshot;
}

void SnapshotReader::forget_baselines() {
    worlds_ = {};
    inputs_.assign(inputs_.size(), std::nullopt);
    baseline_.reset();
    newest_.reset();
}

void SnapshotReader::acknowledge(InputBatch& batch) {
    owes_answer_ = false;
    batch.snapshot_ack = newest_;
    batch.mismatches = mismatches_;
    if (!stepping_) batch.rules_checksum = rules_checksum_;
}

std::optional<Snapshot> SnapshotReader::rebuild(const SteppedSnapshot& stepped) {
    if (const auto& known = inputs_[stepped.baseline % inputs_.size()];
        known && known->tick == stepped.baseline)
        baseline_ = known;
    if (!baseline_ || baseline_->tick != stepped.baseline) return std::nullopt;
    const std::int32_t age = ticks_between(stepped.baseline, stepped.tick);
    auto run = decode_inputs(*baseline_, age, stepped.input_changes);

    std::optional<World> start;
    std::int32_t ticks = 0;
    while (!start && ticks < age) {
        if (const PackedWorld* packed = worlds_.find(tick_after(stepped.tick, -++ticks)))
            start = unpack(*packed);
    }
    if (!run || !start) return std::nullopt;

    for (const Rules* rules : {&rules_, &earlier_rules_}) {
        Snapshot snapshot{.world = *start, .inputs = stepped.inputs, .baseline = stepped.baseline};
        step_through(snapshot, std::span{run->played}.last(static_cast<std::size_t>(ticks)), *rules);
        if (const PackedWorld packed = pack(snapshot.world); checksum_of(packed) == stepped.checksum) {
            worlds_.keep(packed);
            snapshot.forecast = std::move(run->forecast);
            return snapshot;
        }
    }
    ++mismatches_;
    forget_baselines();
    return std::nullopt;
}

void SnapshotReader::keep_inputs(const Snapshot& snapshot) {
    const Tick tick = snapshot.world.tick;
    auto& place = inputs_[tick % inputs_.size()];
    if (!place || ticks_between(place->tick, tick) > 0)
        place = {tick, held_inputs(snapshot.world), snapshot.forecast};
}

}  // namespace bankshot
