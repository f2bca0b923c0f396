#include "server/room/pacer.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {
namespace {

// With fewer, a correction comes so late that play is no longer worth the bytes that it saves.
constexpr int min_rate = 15;
constexpr int max_divisor = ticks_per_second / min_rate;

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

bool Pacer::due(Tick tick, int full_rate) {
    if (--ticks_to_review_ == 0) {
        ticks_to_review_ = ticks_per_second;
        review();
    }
    const int rate = std::max(full_rate / divisor_, std::min(full_rate, min_rate));
    return static_cast<int>(tick % ticks_per_second) * rate % ticks_per_second < rate;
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
        divisor_ = std::min(divisor_ + 1, max_divisor);
        calm_seconds_ = 0;
        // A link that keeps filling up is tried less and less often.
        patience_seconds_ = std::min(patience_seconds_ + min_patience_seconds, max_patience_seconds);
    } else if (rises_ == 0 && ++calm_seconds_ > patience_seconds_) {
        divisor_ = std::max(divisor_ - 1, 1);
        calm_seconds_ = 0;
        patience_seconds_ = std::max(patience_seconds_ - min_patience_seconds, min_patience_seconds);
    }
}

}  // namespace bankshot
