#include "client/view/hud/layout.hpp"

#include <algorithm>

#include "client/view/scene/upright.hpp"

namespace bankshot {

HudLayout::HudLayout(Vec2 window_size, std::optional<double> scale)
    : pixels_per_point{std::max(scale.value_or(std::min(window_size.x / 1280, window_size.y / 720)), 0.01)} {
    constexpr double margin = 16;
    screen = {0, 0, window_size.x / pixels_per_point, window_size.y / pixels_per_point};
    const auto centred = [&](double y, double width, double height) {
        width = std::min(width, screen.width - margin);
        return Area{(screen.width - width) / 2, y, width, height};
    };
    const auto at_right = [&](double y, double width, double height) {
        return Area{screen.width - margin - width, y, width, height};
    };
    scoreboard = centred(14, 440, 52);
    banner = centred(96, 560, 150);
    warning = at_right(67, 250, 28);
    minimap = at_right(screen.height - margin - 96, 208, 96);
    net_graph = at_right(minimap.y - 10 - 236, 290, 236);
    if (!is_upright(window_size)) return;
    // The foot of an upright screen belongs to the thumbs.
    scoreboard.y = 8;
    minimap = {screen.width - 8 - 46, 68, 46, 100};
    warning.y = minimap.bottom() + 4;
    banner.y = warning.bottom() + 4;
    net_graph.y = banner.y;
}

}  // namespace bankshot
