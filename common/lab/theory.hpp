#pragma once

#include <vector>

#include "common/game/shooting.hpp"

// What pencil and paper say about a shot. Nothing here runs the engine, so that the two can be compared.
namespace bankshot {

// The exact solution of dv/dt = -mu g - k v^2.
[[nodiscard]] double sliding_speed(const PuckLaws& laws, double speed, double seconds);

struct TheoryPoint {
    double seconds = 0;
    double speed = 0;  // over the ice, without the climb
};

// From the stick until `seconds`. A bank has two points at the boards, one for either side of the bounce.
[[nodiscard]] std::vector<TheoryPoint> theory_line(const PuckLaws& laws, const PuckPlan& plan,
                                                   double seconds);

}  // namespace bankshot
