#pragma once

#include <chrono>

namespace bankshot {

// Network logic is handed the time and never reads a clock, so tests can run it on a pretend one.
using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;
using Seconds = std::chrono::duration<double>;

inline double seconds_between(Time earlier, Time later) {
    return Seconds{later - earlier}.count();
}

inline Time after_seconds(Time time, double seconds) {
    return time + std::chrono::round<Clock::duration>(Seconds{seconds});
}

}  // namespace bankshot
