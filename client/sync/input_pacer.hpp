#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>

#include "common/game/tick.hpp"
#include "common/net/time.hpp"

namespace bankshot {

// Decides on which ticks a player sends his inputs. A batch repeats all that are unacknowledged, so when his
// uplink queues, batches grow. Sent on every tick, they would keep the queue full for good. The backlog of
// unacknowledged ticks is the round trip, queue included, so the pacer compares it with the least that this
// link has shown, and sends the same inputs in fewer datagrams:
//
//   backlog over the least    a batch every    upload
//   under 33 ms               tick             as usual
//   up to 200 ms              second tick      0.6 to 0.8 of that
//   more                      fourth tick      about half
class InputPacer {
public:
    // Call for each new tick of input, with how many are unacknowledged, or none before the first
    // acknowledgement.
    void note_tick(std::optional<std::int32_t> backlog, Time now);

    // Whether to send a batch now. It then counts as sent.
    [[nodiscard]] bool take_turn();

    // How many ticks the newest input will wait for its batch, and the most that any does at this pace.
    [[nodiscard]] std::int32_t newest_wait() const { return std::max(interval_ - unsent_, 0); }
    [[nodiscard]] std::int32_t longest_wait() const { return interval_ - 1; }

private:
    std::deque<std::int32_t> recent_;
    std::optional<double> min_backlog_;
    std::int32_t interval_ = 1;
    std::int32_t unsent_ = 0;
    Time last_tick_;
    std::int64_t unbroken_ticks_ = 0;  // since the clock last stood still
};

}  // namespace bankshot
