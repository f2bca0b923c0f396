#pragma once

#include "common/physics/rink.hpp"

// Skaters, as discs. They are slow enough for their size to be pushed apart after moving, not swept.
// Each function returns the closing speed of the collision, or zero if there was none.
namespace bankshot {

struct Disc {
    Vec2& position;
    Vec2& velocity;
    double radius;
};

// Both have the same mass, and momentum is conserved.
double collide_discs(Disc a, Disc b, double restitution);

// Against something that does not give way.
double collide_with_pillar(Disc disc, Vec2 centre, double radius, double restitution);

// Against the boards and the nets, mouths included.
double collide_with_rink(Disc disc, const Rink& rink, double restitution);

}  // namespace bankshot
