#include "client/sync/input_pacer.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {
namespace {

// Jitter, loss and a slow snapshot rate raise the backlog for a moment. Only a queue keeps it up for this
// long.
constexpr std::size_t queue_watch_ticks = 12;

// Each tick of backlog adds 5 bytes to a datagram of 90, so one tick keeps the upload within a tenth of
// the usual, and at each of these the longer interval more than makes up for the longer batch.
constexpr double short_queue_ticks = 2;
constexpr double long_queue_ticks = 12;

// A longer route looks like a queue that never drains, so the least backlog creeps up by a tick every five
// seconds. Being wrong meanwhile costs only 17 to 50 ms of lead.
constexpr double creep_per_tick = 0.2 / ticks_per_second;
// But 400 ms is no route. It is a queue, however long it lasts.
constexpr double longest_route_ticks = 24;

// Longer than the slowest frame: the clock has waited for a server that had stalled.
constexpr double standstill_seconds = 0.12;

}  // namespace

void InputPacer::note_tick(std::optional<std::int32_t> backlog, Time now) {
    ++unsent_;
    const bool stood_still = seconds_between(std::exchange(last_tick_, now), now) > standstill_seconds;
    unbroken_ticks_ = stood_still ? 1 : unbroken_ticks_ + 1;
    // A standstill empties the backlog, which would pass for a short route until the next acknowledgement.
    if (!backlog || (*backlog >= unbroken_ticks_ && *backlog < min_backlog_)) return;
    recent_.push_back(*backlog);
    if (recent_.size() > queue_watch_ticks) recent_.pop_front();
    const double standing = *std::ranges::min_element(recent_);
    min_backlog_ =
        std::min(min_backlog_.value_or(standing) + creep_per_tick, std::min(standing, longest_route_ticks));
    const double queue = standing - *min_backlog_;
    interval_ = queue >= long_queue_ticks ? 4 : queue >= short_queue_ticks ? 2 : 1;
}

bool InputPacer::take_turn() {
    if (unsent_ < interval_) return false;
    unsent_ = 0;
    return true;
}

}  // namespace bankshot
