#pragma once

#include "client/view/paint/pen.hpp"
#include "client/view/scene/scene.hpp"

namespace bankshot {

// The map is turned by the same `angle` as the rink. `opacity` lets the play show through when it comes
// beneath the map.
void draw_minimap(const Pen& pen, const Area& area, const Scene& scene, const Area& rink_in_view,
                  double angle, double opacity);

}  // namespace bankshot
