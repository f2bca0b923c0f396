#pragma once

#include <algorithm>
#include <cmath>

namespace bankshot {

// 0 at `from` and 1 at `to`, and no further either way.
constexpr double ramp(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

constexpr double ease_out(double share) {
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

// Closes on a goal by the same share in the same time, whatever the frame rate.
template <typename Value>
void approach(Value& value, Value goal, double seconds, double lag_seconds) {
    value = goal + (value - goal) * std::exp(-seconds / lag_seconds);
}

}  // namespace bankshot
