#pragma once

#include "client/view/hud/layout.hpp"
#include "client/view/play/effects.hpp"
#include "client/view/scene/camera.hpp"

namespace bankshot {

// The words and arrows that follow things on the ice: names, calls for the puck, callouts, the guide's
// caption, and pointers to what is out of view. They keep clear of each other and of the areas `taken`.
void draw_labels(const Pen& pen, const HudLayout& layout, const Camera& camera, const Scene& scene,
                 const Effects& effects, const ViewOptions& options, std::vector<Area> taken);

}  // namespace bankshot
