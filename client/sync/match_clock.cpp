#include "client/sync/match_clock.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace bankshot {
namespace {

// It closes the gap in about this time, but never changes pace by more than the eye lets pass.
constexpr double closing_seconds = 0.25;
constexpr double max_pace_change = 0.1;

// Only an outage or a stalled server leaves it this far out. Then it skips ahead, or waits.
constexpr double lost_seconds = 0.35;

Tick tick_at(Tick origin, double whole_ticks) {
    return origin + static_cast<Tick>(static_cast<std::int64_t>(whole_ticks));
}

}  // namespace

MatchClock::MatchClock(Tick tick, Time now, double offset)
    : origin_tick_{tick}, origin_{now}, now_{now}, offset_{offset} {}

double MatchClock::offset_for(Tick tick, Time now) const {
    // By way of the present: ticks wrap, and the origin may lie further back than they can tell.
    const double gone = std::floor((seconds_between(origin_, now_) + offset_) * ticks_per_second);
    const double ticks = gone + ticks_between(tick_at(origin_tick_, gone), tick);
    return ticks * tick_seconds - seconds_between(origin_, now);
}

void MatchClock::advance(Time now, double target, Tick limit) {
    const double elapsed = seconds_between(now_, now);
    assert(elapsed >= 0);
    const double standing_still = offset_ - elapsed;
    const double gap = target - offset_;
    const double most = max_pace_change * elapsed;
    offset_ += std::abs(gap) > lost_seconds
                   ? gap
                   : std::clamp(gap * std::min(elapsed / closing_seconds, 1.0), -most, most);
    offset_ = std::max(std::min(offset_, offset_for(limit, now)), standing_still);
    now_ = now;
}

void MatchClock::skip_to(double offset) {
    offset_ = std::max(offset_, offset);
}

Moment MatchClock::moment() const {
    // A clock that stands on a tick must not be rounded into the next.
    const double ticks = (seconds_between(origin_, now_) + offset_) * ticks_per_second - 1e-6;
    const double whole = std::floor(ticks);
    return {tick_at(origin_tick_, whole + 1), ticks - whole};
}

}  // namespace bankshot
