#include "common/physics/boards.hpp"

#include <algorithm>

#include "common/physics/maths.hpp"
#include "common/physics/sweep.hpp"

namespace bankshot {
namespace {

// Each bounce in a corner is flatter than the last, so they would never end. Leaving at no less than this
// angle, a rimmed puck follows the arc in chords that stay within half a millimetre of it.
constexpr double rim_angle = 0.01;

}  // namespace

std::optional<double> sweep_boards(const Rink& rink, Vec2 from, Vec2 path) {
    // The rink is convex: a path that ends inside it never left.
    if (gap_to_boards(rink, from + path) >= puck_radius) return std::nullopt;

    const auto to_wall = [](double position, double move, double wall) {
        return sweep_gap(wall - puck_radius - position * sign_of(move), std::abs(move)).value_or(1);
    };
    const double share =
        std::min(to_wall(from.x, path.x, rink.half_length), to_wall(from.y, path.y, rink.half_width));

    const Vec2 exit = from + path * share;
    const Vec2 corner{rink.half_length - rink.corner_radius, rink.half_width - rink.corner_radius};
    const bool in_corner = std::abs(exit.x) > corner.x && std::abs(exit.y) > corner.y;
    if (!in_corner) return share < 1 ? std::optional{share} : std::nullopt;
    if (length_squared(path) == 0) return std::nullopt;
    const Vec2 centre{corner.x * sign_of(exit.x), corner.y * sign_of(exit.y)};
    return sweep_out_of_circle(from, path, centre, rink.corner_radius - puck_radius);
}

Vec2 rebound_off_boards(Vec2 velocity, Vec2 normal, const PuckLaws& laws) {
    const Vec2 tangent = quarter_turn(normal);
    const double impact = std::max(0.0, -dot(velocity, normal));
    const double along = dot(velocity, tangent);
    const bool in_corner = normal.x != 0 && normal.y != 0;

    const double restitution =
        laws.side_restitution + (laws.end_restitution - laws.side_restitution) * square(normal.x);
    const bool retains = laws.aerial && !in_corner && impact >= grazing_sine * length(velocity);
    const double kept =
        retains ? std::abs(along) * laws.board_retention
                : std::max(0.0, std::abs(along) - laws.board_friction * (1 + restitution) * impact);

    const double away = impact * restitution;
    if (in_corner && away < kept * rim_angle) {
        return unit(tangent * sign_of(along) + normal * rim_angle) * length({kept, away});
    }
    return tangent * (kept * sign_of(along)) + normal * away;
}

}  // namespace bankshot
