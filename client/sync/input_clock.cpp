#include "client/sync/input_clock.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {
namespace {

// The budget is for all but this share of inputs, and the safety margin catches most of those.
constexpr double late_share = 0.01;
constexpr double safety_seconds = 0.004;

// Until the server has reported: two ticks over the round trip, which covers a frame and usual jitter.
constexpr double first_margin_seconds = 0.035;

// With no word from the server, predicting on would only show a match that is not happening.
constexpr double max_silent_seconds = 0.5;
// Within the input history, and within what the server buffers.
constexpr std::int32_t max_ticks_ahead = 100;

// An input that is sent this late was held up by a frozen program, not by the network.
constexpr std::int32_t frozen_ticks = 6;

}  // namespace

InputClock::InputClock(Tick server_tick, Time now, double round_trip_s)
    : clock_{server_tick, now, 0},
      needed_{late_share},
      guess_{0},
      server_tick_{server_tick},
      last_heard_{now},
      last_frame_{now} {
    start_over(now, round_trip_s);
}

void InputClock::note_timing(InputTiming timing, Time now) {
    const auto& sent = sent_[timing.tick % sent_.size()];
    // Against the offset that it was sent at, not the present one: the report is a round trip old, and
    // acting on it twice would make the clock swing.
    if (sent && sent->tick == timing.tick) needed_.add(now, sent->offset - timing.spare_ms / 1000.0);
}

void InputClock::advance(Time now, Tick server_tick, double round_trip_s, std::int32_t longest_wait_ticks) {
    frame_seconds_ = seconds_between(std::exchange(last_frame_, now), now);
    const bool heard = std::exchange(server_tick_, server_tick) != server_tick;
    if (heard) last_heard_ = now;
    const bool silent = seconds_between(last_heard_, now) > max_silent_seconds;
    const bool was_waiting = std::exchange(waiting_, silent);
    const double target = needed_.budget().value_or(guess_) + safety_seconds + to_seconds(longest_wait_ticks);
    clock_.advance(now, target,
                   silent || was_waiting ? moment().tick : tick_after(server_tick, max_ticks_ahead));
    if ((was_waiting && heard) || ticks_between(moment().tick, server_tick) > 0)
        start_over(now, round_trip_s);
}

void InputClock::note_sent(Tick tick, std::int32_t wait_ticks) {
    const std::int32_t behind = ticks_between(tick, moment().tick);
    // An input waits for a frame to send it. A 60 Hz screen can be prompt for seconds on end, and a clock
    // that relied on that would slip until every input missed its frame. So allow for the longest wait.
    const double waited = to_seconds(behind) + moment().share * tick_seconds;
    const double luck = std::clamp(frame_seconds_ - waited, 0.0, tick_seconds);
    sent_[tick % sent_.size()] =
        behind < frozen_ticks ? std::optional{Sent{tick, clock_.offset() + luck - to_seconds(wait_ticks)}}
                              : std::nullopt;
}

void InputClock::start_over(Time now, double round_trip_s) {
    needed_.clear();
    sent_ = {};
    guess_ = clock_.offset_for(server_tick_, now) + round_trip_s + first_margin_seconds;
    clock_.skip_to(guess_);
}

}  // namespace bankshot
