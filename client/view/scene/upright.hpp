#pragma once

#include "common/physics/vec2.hpp"

namespace bankshot {

// Whether a window is so much taller than wide that the rink runs up it.
[[nodiscard]] inline bool is_upright(Vec2 window_size) {
    return window_size.y > 1.2 * window_size.x;
}

}  // namespace bankshot
