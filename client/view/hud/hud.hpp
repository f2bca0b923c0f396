#pragma once

#include "client/view/hud/banner.hpp"
#include "client/view/play/effects.hpp"
#include "client/view/scene/camera.hpp"

namespace bankshot {

// Everything that is written over the match.
class Hud {
public:
    void update(const Scene& scene, const Camera& camera, const ViewOptions& options, Vec2 window_size,
                double seconds);
    void draw(Batch& batch, const Scene& scene, const Camera& camera, const Effects& effects,
              const ViewOptions& options) const;

private:
    std::optional<Banner> banner_;
    double banner_seconds_ = 0;
    double map_opacity_ = 1;
};

}  // namespace bankshot
