#pragma once

#include "client/view/paint/pen.hpp"
#include "client/view/scene/scene.hpp"

namespace bankshot {

// What is announced while play is stopped.
struct Banner {
    std::string title;
    std::string lead;
    std::string detail;
    std::optional<Color> color;  // of the team that it is about
    bool large = false;
};

// None in live play. It comes from the world alone, so a late joiner sees it too.
[[nodiscard]] std::optional<Banner> banner_for(const Scene& scene, bool upright = false);

// Returns the part of the area that it covers. It slides in as `arrived` goes from 0 to 1.
Area draw_banner(const Pen& pen, const Area& area, const Banner& banner, double arrived);

}  // namespace bankshot
