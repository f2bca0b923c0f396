#pragma once

#include "client/view/camera.hpp"

namespace bankshot {

// The bare ice, with its clouding and old scratches.
[[nodiscard]] const Image& ice_image();

// The ice, the lights that it mirrors, and its markings. `texture` is made from ice_image().
void draw_ice(const Pen& pen, const Texture& texture, const Camera& camera, const Scene& scene);

}  // namespace bankshot
