#include "common/physics/goalie_cover.hpp"

#include <algorithm>

#include "common/physics/sweep.hpp"

namespace bankshot {
namespace {

constexpr double sideways_kept = 0.2;
constexpr double steer_wide = 3;       // m/s for each metre from his middle
constexpr double scatter_sigma = 1.2;  // m/s
constexpr double climb_kept = 0.2;
constexpr double min_pop = 1.2;  // m/s
constexpr double extra_pop = 1.5;
// The formula is for shots. It would throw a trickling puck into the air, so that one just stops.
constexpr double trickle_speed = 2;

}  // namespace

std::optional<double> sweep_cover(const GoalieCover& goalie, const Puck& puck, double seconds) {
    const double gap = dot(puck.position - goalie.centre, goalie.facing);
    // He steps while the puck flies, so his plane may have just passed over it.
    constexpr double own_step = 0.1;
    if (gap < -own_step) return std::nullopt;
    const auto share = sweep_gap(gap, -dot(puck.velocity, goalie.facing) * seconds);
    if (!share) return std::nullopt;

    const double across =
        cross(goalie.facing, puck.position + puck.velocity * (seconds * *share) - goalie.centre);
    const double height = puck.height + puck.climb * seconds * *share;
    const bool covered = std::ranges::any_of(covered_regions, [&](const CoveredRegion& region) {
        return across >= region.from - puck_radius && across <= region.to + puck_radius &&
               std::max(height, 0.0) >= region.bottom && height <= region.top;
    });
    return covered ? share : std::nullopt;
}

void rebound_off_cover(Puck& puck, const GoalieCover& goalie, const PuckLaws& laws) {
    const Vec2 glove_side = quarter_turn(goalie.facing);
    const double approach = std::abs(dot(puck.velocity, goalie.facing));
    double sideways = sideways_kept * dot(puck.velocity, glove_side);
    if (approach > trickle_speed) {
        sideways +=
            steer_wide * dot(puck.position - goalie.centre, glove_side) + scatter_sigma * goalie.scatter;
        puck.climb = climb_kept * std::abs(puck.climb) + min_pop + extra_pop * goalie.pop;
    }
    puck.velocity = goalie.facing * (laws.pad_restitution * approach) + glove_side * sideways;
}

}  // namespace bankshot
