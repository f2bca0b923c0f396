#pragma once

#include "common/game/tick.hpp"
#include "common/net/time.hpp"

namespace bankshot {

// A point in the match: `share` of the way from the tick before `tick` to that tick.
struct Moment {
    Tick tick = 0;
    double share = 0;
};

// Match time as this client's clock plus an offset. It reaches a new offset by running a little fast or
// slow, so that the picture does not jump, and it never runs backwards.
class MatchClock {
public:
    // With an offset of zero, it is at this tick now.
    MatchClock(Tick tick, Time now, double offset);

    // The offset that would put it at this tick at this time.
    [[nodiscard]] double offset_for(Tick tick, Time now) const;

    // Moves on to `now`, heading for the target offset, and stops at `limit` if it gets there.
    void advance(Time now, double target, Tick limit);

    // Goes straight to this offset, if that is forwards.
    void skip_to(double offset);

    [[nodiscard]] double offset() const { return offset_; }
    [[nodiscard]] Moment moment() const;

private:
    Tick origin_tick_;
    Time origin_;
    Time now_;
    double offset_;
};

}  // namespace bankshot
