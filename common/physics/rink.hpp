#pragma once

#include "common/physics/vec2.hpp"

namespace bankshot {

// A rounded rectangle with a net at each end, by default the full one. All lengths are metres.
struct Rink {
    double half_length = 30;
    double half_width = 13;
    double corner_radius = 8.5;
    double behind_net = 4;  // from a goal line to the end boards

    // These fit a distance that suits the full rink to this one. Nets, sticks and shots keep their size.
    [[nodiscard]] constexpr double along(double metres) const { return metres * (goal_line() / 26); }
    [[nodiscard]] constexpr double across(double metres) const { return metres * (half_width / 13); }
    [[nodiscard]] constexpr Vec2 fitted(Vec2 place) const { return {along(place.x), across(place.y)}; }

    // Distances from centre ice.
    [[nodiscard]] constexpr double goal_line() const { return half_length - behind_net; }
    [[nodiscard]] constexpr double blue_line() const { return along(30 - 22.86); }

    [[nodiscard]] constexpr double circle_radius() const { return across(4.5); }

    // `end` is -1 or +1: the sign of x at that end of the rink. `side` is likewise the sign of y.
    [[nodiscard]] constexpr Vec2 goal_centre(double end) const { return {end * goal_line(), 0}; }
    [[nodiscard]] constexpr Vec2 end_spot(double end, double side) const {
        return fitted({end * 19.9, side * 6.7});
    }

    bool operator==(const Rink&) const = default;
};

// It keeps most of the room behind the nets, which a skater needs to get round one.
inline constexpr Rink small_rink{
    .half_length = 20, .half_width = 10, .corner_radius = 6.5, .behind_net = 3.5};

inline constexpr double crease_radius = 1.8;

inline constexpr double goal_half_mouth = 1.83 / 2;  // to the inner edge of a post
inline constexpr double post_radius = 0.03;
inline constexpr double post_offset = goal_half_mouth + post_radius;  // to its centre, on the goal line
inline constexpr double crossbar_height = 1.22;                       // of its centre
inline constexpr double net_depth = 1.1;

// How far a point is from the nearest boards; negative outside the rink.
[[nodiscard]] double gap_to_boards(const Rink& rink, Vec2 point);

// The unit normal of the nearest boards, pointing into the rink.
[[nodiscard]] Vec2 toward_ice(const Rink& rink, Vec2 point);

// The nearest place where a disc of this radius is inside the boards.
[[nodiscard]] Vec2 inside_boards(const Rink& rink, Vec2 point, double radius);

// Whether a point is behind a goal line and between that net's walls, which `margin` moves outwards.
[[nodiscard]] bool on_net_floor(const Rink& rink, Vec2 point, double margin = 0);

}  // namespace bankshot
