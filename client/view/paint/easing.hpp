#pragma once

#include <cmath>

#include "common/physics/ramp.hpp"

namespace bankshot {

constexpr double ease_out(double share) {
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

// Closes on a goal by the same share in the same time, whatever the frame rate.
template <typename Value>
void approach(Value& value, Value goal, double seconds, double lag_seconds) {
    value = goal + (value - goal) * std::exp(-seconds / lag_seconds);
}

}  // namespace bankshot
