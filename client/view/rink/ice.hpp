#pragma once

#include "client/view/scene/camera.hpp"

namespace bankshot {

// The ice, with its old scratches, the lights that it mirrors, and its markings.
void draw_ice(const Pen& pen, const Camera& camera, const Scene& scene);

}  // namespace bankshot
