#pragma once

#include <cstdint>

#include "common/game/tick.hpp"
#include "common/net/time.hpp"

namespace bankshot {

// When ticks fall due. Each is counted from the start, not from the one before, so lateness never adds up.
class TickSchedule {
public:
    explicit TickSchedule(Time start) : start_{start} {}

    [[nodiscard]] Time next() const {
        return after_seconds(start_, static_cast<double>(ticks_) / ticks_per_second);
    }

    // Whether a tick is due, in which case it is counted as played.
    bool take(Time now) {
        if (now < next()) return false;
        // A hiccup is made up for. After a stall the match goes on where it was, with no fast-forward.
        if (seconds_between(next(), now) > max_seconds_behind) *this = TickSchedule{now};
        ++ticks_;
        return true;
    }

private:
    static constexpr double max_seconds_behind = 0.25;

    Time start_;
    std::int64_t ticks_ = 0;
};

}  // namespace bankshot
