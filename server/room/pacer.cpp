#include "server/room/pacer.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace bankshot {
namespace {

// Snapshots a second at each slowdown. The first step halves what a busy room sends, and the last leaves only
// the heartbeat's rate.
constexpr std::array paced_rates{int{ticks_per_second}, 15, 10};

// A stepped snapshot grows while its client is silent. It counts once more for each time that it has this
// size, so a link in trouble is not given more, and an old baseline costs the server no more encoding.
constexpr std::size_t counted_bytes = 300;

// Wi-Fi loses up to this much with room to spare. More, together with a queue, is a buffer that overflows.
constexpr int light_loss_pct = 5;
// This much is a policer, which drops what is over its rate and never queues.
constexpr int heavy_loss_pct = 30;

// The delay is counted in whole ticks, so a change of one may be only rounding.
constexpr std::int32_t rise_ticks = 2;
// One rise may be a new route. A second, a second later, is a queue.
constexpr int rises_of_a_queue = 2;
// 150 ms: more than jitter adds to the best delay of a second, and less than a home router buffers.
constexpr std::int32_t queue_ticks = 9;

// How long a link must be calm before it is given more. The least is the time that it takes to see a queue
// come back, and the most is how long a player should have to wait for a link that has recovered.
constexpr int min_patience_seconds = 2;
constexpr int max_patience_seconds = 10;

}  // namespace

void Pacer::note_ack(std::int32_t delay_ticks, int loss_pct) {
    delay_ = std::min(delay_.value_or(delay_ticks), delay_ticks);
    loss_pct_ = loss_pct;
}

bool Pacer::allows(int max_rate) {
    if (--ticks_to_review_ == 0) {
        ticks_to_review_ = ticks_per_second;
        review();
    }
    const int rate = std::min(max_rate, paced_rates[slowdown_]);
    // Silence saves up less than a second snapshot, so the rate holds over any stretch.
    credit_ = std::min(credit_ + rate, ticks_per_second + rate - 1);
    return credit_ >= ticks_per_second;
}

void Pacer::note_sent(std::size_t bytes) {
    credit_ -= ticks_per_second * static_cast<int>(1 + bytes / counted_bytes);
}

void Pacer::review() {
    const auto delay = std::exchange(delay_, std::nullopt);
    const auto before = std::exchange(last_delay_, delay);
    if (!delay || !before) return;

    rises_ = *delay - *before >= rise_ticks ? rises_ + 1 : 0;
    const bool draining = *before - *delay >= rise_ticks;
    const bool lossy = loss_pct_ > light_loss_pct;
    // It creeps up, so that a longer route is in time taken for the normal one.
    empty_delay_ = std::min(empty_delay_.value_or(*delay) + 1, *delay);
    const bool queued = *delay - *empty_delay_ >= queue_ticks;

    if (!draining && (rises_ >= rises_of_a_queue || (queued && lossy) || loss_pct_ > heavy_loss_pct)) {
        slowdown_ = std::min(slowdown_ + 1, paced_rates.size() - 1);
        calm_seconds_ = 0;
        // A link that keeps filling up is tried less and less often.
        patience_seconds_ = std::min(patience_seconds_ + min_patience_seconds, max_patience_seconds);
    } else if (rises_ == 0 && ++calm_seconds_ > patience_seconds_) {
        if (slowdown_ > 0) --slowdown_;
        calm_seconds_ = 0;
        patience_seconds_ = std::max(patience_seconds_ - min_patience_seconds, min_patience_seconds);
    }
}

}  // namespace bankshot
