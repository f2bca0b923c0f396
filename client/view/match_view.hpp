#pragma once

#include <memory>

#include "client/platform/audio.hpp"
#include "client/platform/canvas.hpp"
#include "client/view/scene/scene.hpp"

namespace bankshot {

// All that is seen and heard of a match. It leaves the window's left edge and bottom centre to the screens.
class MatchView {
public:
    MatchView();
    ~MatchView();

    // Once a frame. It needs no display, and keeps no pointer into the scene.
    void update(const Scene& scene, const ViewOptions& options, Vec2 window_size, double seconds);

    // Fills the canvas, which must be the same one each time.
    void draw(Canvas& canvas);
    // Once after each update, or never for a silent match.
    void play(Audio& audio, const Volumes& volumes);

    // The rink's x runs to the right of the window, and its y downwards, unless the window is upright.
    [[nodiscard]] Vec2 rink_point(Vec2 pixel) const;
    [[nodiscard]] Vec2 pixel_of(Vec2 rink_point) const;
    // The direction on the rink that runs to the right of the window.
    [[nodiscard]] Vec2 rightwards() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace bankshot
