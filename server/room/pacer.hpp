#pragma once

#include <cstdint>
#include <optional>

#include "common/game/tick.hpp"

namespace bankshot {

// Decides which ticks one client is sent. ENet's throttle is off, so congestion control is ours.
// A full link shows as a queue: the delay keeps rising, or stays high with loss. A longer route or a noisy
// radio is not helped by sending less, so neither a step in the delay nor light loss alone slows anything.
//
//   second           1    2    3    4    5    6    7    8
//   delay, in ticks  4    4    8   13   10    5    4    4
//   snapshots       60   60   60   60   30   30   30   30, and 60 again once it has been calm for long enough
class Pacer {
public:
    // The client's newest snapshot was this many ticks old when its acknowledgement came.
    void note_ack(std::int32_t delay_ticks, int loss_pct);

    // Call once per tick. Clients on the same rate get the same ticks, and so share their baselines.
    [[nodiscard]] bool due(Tick tick, int full_rate);

private:
    void review();

    int divisor_ = 1;
    int ticks_to_review_ = ticks_per_second;
    int loss_pct_ = 0;
    std::optional<std::int32_t> delay_;  // the least in this second, which jitter does not move
    std::optional<std::int32_t> last_delay_;
    std::optional<std::int32_t> empty_delay_;  // with no queue
    int rises_ = 0;
    int calm_seconds_ = 0;
    int patience_seconds_ = 0;
};

}  // namespace bankshot
