#pragma once

#include <algorithm>
#include <cmath>

#include "common/physics/vec2.hpp"

// Pages are laid out in points. Points grow with the window, which has 1280 by 720 of them where that leaves
// the text large enough to read. A smaller window has fewer instead: pages narrow, and scroll if they must.
//
// For fingers, a point is never smaller than one of the system's units, such as a CSS pixel. So a phone has
// 390 by 844 points, a row is 44 units high, and the Text size setting changes the letters alone.
namespace bankshot {

inline constexpr Vec2 roomy_screen{1280, 720};
inline constexpr Vec2 smallest_desktop{960, 440};
inline constexpr double min_text_size = 12;  // points, for the em

struct UiScale {
    double pixels_per_point = 1;
    double letters = 1;  // where points cannot grow as much as the user asks, letters grow within their rows
    bool for_fingers = false;
};

// `density` is the window's, and `text_size` the setting. A window of a phone's size is laid out as one.
[[nodiscard]] inline UiScale ui_scale(Vec2 window, double density, double text_size, bool touch_screen) {
    // Makes a row 39 of the system's units high, and its text 15.
    constexpr double comfortable = 0.88;
    // Down to this, a whole page is worth more than larger letters.
    constexpr double legible = 0.75;
    // Few sizes, so that dragging a window's edge seldom has every line drawn anew.
    constexpr double steps = 40;
    constexpr Vec2 largest_phone{760, 500};
    constexpr Vec2 smallest_phone{320, 240};

    const auto scale_for = [&](Vec2 points) {
        return std::max(std::min(window.x / points.x, window.y / points.y), 1 / steps);
    };
    const bool for_fingers = touch_screen || scale_for(largest_phone) < density;
    const double smallest = for_fingers ? std::min(density, scale_for(smallest_phone)) : 1 / steps;
    const double largest = std::max(scale_for(smallest_desktop), smallest);
    const double whole_page = window.y / roomy_screen.y;
    double size = std::max(scale_for(roomy_screen), comfortable * density);
    if (whole_page >= legible * density) size = std::min(size, whole_page);
    const double wanted = std::clamp(size, smallest, largest) * text_size;
    const double given = std::clamp(wanted, smallest, largest);
    return {std::max(std::floor(given * steps + 1e-6) / steps, smallest),
            std::clamp(wanted / given, 0.86, for_fingers ? 1.5 : 1.2), for_fingers};
}

}  // namespace bankshot
