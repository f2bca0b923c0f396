#include "client/sync/input_clock.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {
namespace {

// The budget is for all but this share of batches, and the safety margin catches most of those.
constexpr double late_share = 0.01;
constexpr double safety_seconds = 0.004;

// Until the server has reported: two ticks over the round trip, which covers a frame and usual jitter.
constexpr double first_margin_seconds = 0.035;

// With no word from the server, predicting on would only show a match that is not happening.
constexpr double max_silent_seconds = 0.5;
// Within the input history, and within what the server buffers.
constexpr std::int32_t max_ticks_ahead = 100;

// After a frame this long, a batch was held up by a frozen program and not by the network.
constexpr double max_timed_frame_seconds = 0.12;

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

void InputClock::note_report(const InputReport& report, Time now) {
    loses_batches_ = report.loses_batches;
    if (!report.tightest) return;
    const auto& sent = sent_[report.tightest->tick % sent_.size()];
    if (!sent || sent->tick != report.tightest->tick) return;
    // Against the offset that it was sent at, not the present one: the report is a round trip old, and
    // acting on it twice would make the clock swing.
    needed_.add(now, sent->offset - report.tightest->spare_ms / 1000.0);
}

void InputClock::advance(Time now, Tick server_tick, double round_trip_s) {
    frame_seconds_ = seconds_between(std::exchange(last_frame_, now), now);
    const bool heard = std::exchange(server_tick_, server_tick) != server_tick;
    if (heard) last_heard_ = now;
    const bool silent = seconds_between(last_heard_, now) > max_silent_seconds;
    const bool was_waiting = std::exchange(waiting_, silent);
    double lead = needed_.budget().value_or(guess_);
    // Few changes need their second copy, so it is enough that it is in time at the usual delay.
    if (loses_batches_ && needed_.budget()) lead = std::max(lead, needed_.median() + tick_seconds);
    clock_.advance(now, lead + safety_seconds,
                   silent || was_waiting ? moment().tick : tick_after(server_tick, max_ticks_ahead));
    if ((was_waiting && heard) || ticks_between(moment().tick, server_tick) > 0)
        start_over(now, round_trip_s);
}

void InputClock::note_sent(Tick tick) {
    if (frame_seconds_ > max_timed_frame_seconds) return;
    // An input waits for a frame to send it. A 60 Hz screen can be prompt for seconds on end, and a clock
    // that relied on that would slip until every input missed its frame. So allow for the longest wait.
    const double waited = to_seconds(ticks_between(tick, moment().tick)) + moment().share * tick_seconds;
    sent_[tick % sent_.size()] = Sent{tick, clock_.offset() + std::max(frame_seconds_ - waited, 0.0)};
}

void InputClock::start_over(Time now, double round_trip_s) {
    needed_.clear();
    sent_ = {};
    guess_ = clock_.offset_for(server_tick_, now) + round_trip_s + first_margin_seconds;
    clock_.skip_to(guess_);
}

}  // namespace bankshot
