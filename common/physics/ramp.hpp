#pragma once

#include <algorithm>

namespace bankshot {

// 0 at `none`, 1 at `full`, a straight line between, and no further either way.
constexpr double ramp(double value, double none, double full) {
    return std::clamp((value - none) / (full - none), 0.0, 1.0);
}

}  // namespace bankshot
