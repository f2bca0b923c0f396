#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/game/tick.hpp"

namespace bankshot {

// Limits how many snapshots one client is sent, however much news there is. No transport slows our datagrams
// down, so congestion control is ours.
//
// A full link shows as a queue: the delay keeps rising, or stays high with loss. A longer route or a noisy
// radio is not helped by sending less, so neither a step in the delay nor light loss alone slows anything.
//
//   second             1    2    3    4    5    6    7    8
//   delay, in ticks    4    4    8   13   10    5    4    4
//   snapshots, at most 60  60   60   60   15   15   15   15, and 60 again once it has been calm for long
//   enough
class Pacer {
public:
    // A snapshot and its acknowledgement spent this many ticks on the link.
    void note_ack(std::int32_t delay_ticks, int loss_pct);

    // Call once per tick, with the most snapshots a second that the client may have on a calm link. Returns
    // whether one may go now.
    [[nodiscard]] bool allows(int max_rate);
    void note_sent(std::size_t bytes);

private:
    void review();

    int credit_ = ticks_per_second;  // a tick earns the rate, and a snapshot costs a second's ticks
    std::size_t slowdown_ = 0;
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
