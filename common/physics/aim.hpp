#pragma once

#include <optional>

#include "common/physics/puck.hpp"
#include "common/physics/rink.hpp"

// Solvers: where to send the puck so that it gets somewhere.
namespace bankshot {

// Where a receiver who holds his course meets a pass of this speed.
[[nodiscard]] Vec2 lead_point(Vec2 from, Vec2 receiver, Vec2 receiver_velocity, double pass_speed);

// The speed left after sliding this far; zero if the puck stops short.
[[nodiscard]] double speed_after_slide(const PuckLaws& laws, double speed, double metres);

struct Bank {
    Vec2 contact;        // of the puck's centre
    double seconds = 0;  // from the stick to the target
};

// The bank off the side boards at y = side * half_width, where `side` is -1 or +1. There is none if it
// would meet a corner or a net, or if the puck would stop short.
[[nodiscard]] std::optional<Bank> solve_bank(const Rink& rink, const PuckLaws& laws, Vec2 from, Vec2 target,
                                             double side, double speed);

// A puck leaving the ice at `speed` on the flatter arc through the target; none if that is out of range.
[[nodiscard]] std::optional<Puck> solve_lift(const PuckLaws& laws, Vec2 from, Vec2 target, double height,
                                             double speed);

}  // namespace bankshot
