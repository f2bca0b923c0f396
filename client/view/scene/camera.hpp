#pragma once

#include <array>
#include <cmath>
#include <optional>

#include "client/view/paint/pen.hpp"
#include "client/view/scene/scene.hpp"

namespace bankshot {

// Looks straight down. It follows the play, and never lets go of a skater who is played from this machine,
// except for the moment in which it glides to the one that a player has taken over.
// In an upright window the rink is turned, so that the first player here attacks up the screen.
class Camera {
public:
    void update(const Scene& scene, const ViewOptions& options, Vec2 window_size, double seconds);

    [[nodiscard]] Vec2 centre() const { return centre_ + shake_; }
    [[nodiscard]] double pixels_per_metre() const { return scale_; }
    [[nodiscard]] bool shows_whole_rink() const { return whole_rink_; }
    [[nodiscard]] Vec2 pixel_of(Vec2 point) const {
        return window_ / 2 + on_screen(point - centre()) * scale_;
    }
    // Without the shake, which must not spoil an aim.
    [[nodiscard]] Vec2 rink_point(Vec2 pixel) const {
        return centre_ + on_rink(pixel - window_ / 2) / scale_;
    }
    // The rink's direction for one on the screen.
    [[nodiscard]] Vec2 on_rink(Vec2 way) const { return {dot(way, axis_), dot(way, quarter_turn(axis_))}; }
    // By which the rink is turned.
    [[nodiscard]] double angle() const { return std::atan2(axis_.y, axis_.x); }
    [[nodiscard]] Pen pen(Batch& batch) const { return Pen{batch, pixel_of({}), scale_}.at({}, angle()); }
    // How many times its usual size the puck is drawn, so that it can be seen on a small screen.
    [[nodiscard]] double puck_size() const { return puck_size_; }

    // Where on the ice a thing this high appears to be: the boards and the stands lean away from the lens.
    [[nodiscard]] Vec2 raised(Vec2 point, double height) const {
        const double lens_height = 0.55 * length(window_) / scale_;
        return point + (point - centre_) * (height / lens_height);
    }

private:
    // Where the camera takes a slot to be. After a switch, this slides from the old body to the new one.
    struct Target {
        Slot body = 0;
        Vec2 place;
        Vec2 gap;  // from the new body, at the switch
        double seconds = 0;
    };

    [[nodiscard]] Vec2 on_screen(Vec2 way) const { return axis_ * way.x + quarter_turn(axis_) * way.y; }
    void move_targets(const World& world, bool cut, double seconds);
    void shake(const Scene& scene, const ViewOptions& options, double seconds);

    Vec2 window_{1, 1};
    Vec2 axis_{1, 0};    // the rink's x, on the screen
    double end_up_ = 1;  // it is kept through a goal's replay, which has no players
    double puck_size_ = 1;
    Vec2 centre_;
    Vec2 drift_;  // of the centre, m/s
    double scale_ = 1;
    bool whole_rink_ = false;
    double lead_ = 0;  // metres towards the end that is under attack
    std::optional<Phase> phase_;
    double jolt_ = 0;
    double jolt_seconds_ = 0;
    Vec2 shake_;
    std::array<Target, slot_count> targets_;
};

}  // namespace bankshot
