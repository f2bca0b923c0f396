#pragma once

#include <optional>

#include "client/platform/canvas.hpp"

namespace bankshot {

// Where the HUD's parts go, in points. With no `scale`, the window is at least 1280 by 720 of them.
struct HudLayout {
    explicit HudLayout(Vec2 window_size, std::optional<double> scale = std::nullopt);

    double pixels_per_point;
    Area screen;
    Area scoreboard;
    Area banner;
    Area warning;
    Area net_graph;
    Area minimap;
};

}  // namespace bankshot
