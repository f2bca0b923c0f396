#pragma once

#include "common/physics/vec2.hpp"

namespace bankshot {

inline constexpr double gravity = 9.81;
inline constexpr double puck_mass = 0.170;
inline constexpr double puck_radius = 0.0762 / 2;
inline constexpr double puck_thickness = 0.0254;

struct Puck {
    Vec2 position;
    Vec2 velocity;
    double height = 0;  // above the ice
    double climb = 0;   // upward speed

    [[nodiscard]] bool airborne() const { return height > 0 || climb != 0; }
    [[nodiscard]] double speed() const { return std::sqrt(length_squared(velocity) + climb * climb); }

    bool operator==(const Puck&) const = default;
};

// What a rule set decides about the puck. The defaults are `classic` on standard ice.
struct PuckLaws {
    bool aerial = false;  // the puck has height, and boards, posts and goalie follow the aerial laws
    double ice_friction = 0.03;
    double drag = 0.0034;  // per metre: dv/dt = -drag * v^2
    double side_restitution = 0.62;
    double end_restitution = 0.62;
    double board_friction = 0.06;   // Coulomb: all classic contacts, and grazing aerial ones
    double board_retention = 0.90;  // aerial: share kept of the speed along straight boards
    double post_restitution = 0.55;
    double post_kick = 3;  // aerial, m/s
    double mesh_retention = 0.08;
    double pad_restitution = 0.22;
    double ice_restitution = 0.22;
    double bounce_speed = 1.2;  // m/s; a slower landing settles

    bool operator==(const PuckLaws&) const = default;
};

// Kinetic energy taken from the puck, in joules.
struct Losses {
    double friction = 0;
    double drag = 0;
};

// Lets drag, and gravity or ice friction, act on the puck's velocity. The puck is not moved.
Losses slow_puck(Puck& puck, const PuckLaws& laws, double seconds);

}  // namespace bankshot
