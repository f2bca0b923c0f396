#include "server/room/input_arrivals.hpp"

#include <algorithm>

namespace bankshot {
namespace {

// When the server itself is this late, a datagram's wait says nothing about its sender.
constexpr double overdue_seconds = 0.004;

// An input that is later than this is reported as this late, which keeps the figure small.
constexpr std::int32_t max_reported_ticks = 10 * ticks_per_second;

// Loss is averaged over some 250 batches, and counts from half a percent, which one lost batch does not
// reach.
constexpr double batch_loss_gain = 1.0 / 256;
constexpr double lossy_share = 0.005;

}  // namespace

void InputArrivals::note_arrival(const InputBatch& batch, Tick next_tick, double seconds_to_tick) {
    if (last_late_ && batch.snapshot_ack && ticks_between(*last_late_, *batch.snapshot_ack) >= 0)
        last_late_.reset();
    if (batch.seats.empty()) return;
    note_number(batch.number);
    if (report_.ack && ticks_between(*report_.ack, batch.newest_tick) <= 0) return;
    report_.ack = batch.newest_tick;
    if (seconds_to_tick < -overdue_seconds) return;

    const std::int32_t ticks = std::max(ticks_between(next_tick, batch.newest_tick), -max_reported_ticks);
    const double spare = seconds_to_tick + to_seconds(ticks);
    const InputTiming timing{batch.newest_tick, static_cast<std::int32_t>(nearest_whole(spare * 1000))};
    if (!report_.tightest || timing.spare_ms < report_.tightest->spare_ms) report_.tightest = timing;
}

void InputArrivals::note_number(int number) {
    const int ahead = (number - newest_number_ + batch_numbers) % batch_numbers;
    if (ahead > batch_numbers / 2) {
        // It was overtaken, and has been counted as lost.
        loss_share_ = std::max(loss_share_ - batch_loss_gain, 0.0);
        return;
    }
    newest_number_ = number;
    // A burst counts once, because no lead would have made up for the rest of it.
    loss_share_ += batch_loss_gain * ((ahead > 1 ? 1 : 0) - loss_share_);
}

void InputArrivals::note_late(Tick tick, std::uint32_t changes) {
    last_late_ = tick;
    report_.late += changes;
}

InputReport InputArrivals::take_report() {
    InputReport report = report_;
    report_.tightest.reset();
    if (!last_late_) report.late = 0;
    report.loses_batches = loss_share_ > lossy_share;
    return report;
}

}  // namespace bankshot
