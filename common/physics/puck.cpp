#include "common/physics/puck.hpp"

#include <algorithm>

#include "common/physics/maths.hpp"

namespace bankshot {
namespace {

double energy_between(double faster, double slower) {
    return puck_mass * (square(faster) - square(slower)) / 2;
}

}  // namespace

Losses slow_puck(Puck& puck, const PuckLaws& laws, double seconds) {
    const bool airborne = puck.airborne();
    const double speed = puck.speed();
    // The exact solution for drag alone, and then for friction alone.
    const double dragged = speed / (1 + laws.drag * speed * seconds);
    const double slowed = airborne ? dragged : std::max(0.0, dragged - laws.ice_friction * gravity * seconds);
    const double kept = speed > 0 ? slowed / speed : 0;
    puck.velocity = puck.velocity * kept;
    if (airborne) puck.climb = puck.climb * kept - gravity * seconds;
    return {.friction = energy_between(dragged, slowed), .drag = energy_between(speed, dragged)};
}

}  // namespace bankshot
