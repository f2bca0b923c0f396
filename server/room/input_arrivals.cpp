#include "server/room/input_arrivals.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {
namespace {

// When the server itself is this late, a datagram's wait says nothing about its sender.
constexpr double overdue_seconds = 0.004;

// An input that is later than this is reported as this late, which keeps the figure small.
constexpr std::int32_t max_reported_ticks = 10 * ticks_per_second;

}  // namespace

void InputArrivals::note_arrival(const InputBatch& batch, Tick next_tick, double seconds_to_tick) {
    if (unacknowledged_miss_ && batch.snapshot_ack &&
        ticks_between(*unacknowledged_miss_, *batch.snapshot_ack) >= 0)
        unacknowledged_miss_.reset();
    std::int32_t fresh = 0;
    for (const SeatInputs& seat : batch.seats)
        fresh = std::max(fresh, static_cast<std::int32_t>(seat.inputs.size()));
    if (report_.ack) fresh = std::min(fresh, ticks_between(*report_.ack, batch.newest_tick));
    if (fresh <= 0) return;
    report_.ack = batch.newest_tick;
    if (seconds_to_tick < -overdue_seconds) return;

    // The oldest of the new inputs had least time to spare.
    const Tick oldest = tick_after(batch.newest_tick, 1 - fresh);
    const double spare =
        seconds_to_tick + to_seconds(std::max(ticks_between(next_tick, oldest), -max_reported_ticks));
    const InputTiming timing{oldest, static_cast<std::int32_t>(nearest_whole(spare * 1000))};
    if (!report_.tightest || timing.spare_ms < report_.tightest->spare_ms) report_.tightest = timing;
}

void InputArrivals::note_miss(Tick tick) {
    // Once for all his seats.
    if (std::exchange(unacknowledged_miss_, tick) != tick) ++report_.missed;
}

InputReport InputArrivals::take_report() {
    InputReport report = report_;
    report_.tightest.reset();
    if (!unacknowledged_miss_) report.missed = 0;
    return report;
}

}  // namespace bankshot
