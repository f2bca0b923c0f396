#pragma once

#include <algorithm>
#include <cmath>

#include "common/physics/vec2.hpp"

// Pages are laid out in points. Points grow with the window, which has 1280 by 720 of them where that leaves
// the text large enough to read. A smaller window has fewer instead: pages narrow, and scroll if they must.
namespace bankshot {

inline constexpr Vec2 roomy_screen{1280, 720};
inline constexpr Vec2 smallest_screen{960, 440};

struct UiScale {
    double pixels_per_point = 1;
    double letters = 1;  // where points cannot grow as much as the user asks, letters grow within their rows
};

// `density` is the window's, and `text_size` the setting.
[[nodiscard]] inline UiScale ui_scale(Vec2 window, double density, double text_size) {
    // Makes a row 37 of the system's units high, which a finger can hit, and its text 15.
    constexpr double comfortable = 0.88;
    // Down to this, a whole page is worth more than larger letters.
    constexpr double legible = 0.75;
    // Few sizes, so that dragging a window's edge seldom has every line drawn anew.
    constexpr double steps = 40;
    constexpr double largest_letters = 1.2;

    const double whole_page = window.y / roomy_screen.y;
    const double largest =
        std::max(std::min(window.x / smallest_screen.x, window.y / smallest_screen.y), 1 / steps);
    double size = std::max(std::min(window.x / roomy_screen.x, whole_page), comfortable * density);
    if (whole_page >= legible * density) size = std::min(size, whole_page);
    const double wanted = std::min(size, largest) * text_size;
    return {std::max(std::floor(std::min(wanted, largest) * steps + 1e-6), 1.0) / steps,
            std::clamp(wanted / largest, 1.0, largest_letters)};
}

}  // namespace bankshot
