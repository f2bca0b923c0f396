#include "common/physics/rink.hpp"

#include <algorithm>

#include "common/physics/maths.hpp"

namespace bankshot {
namespace {

// The point, folded into one quarter of the rink and measured from the centre of that corner's arc.
Vec2 from_corner_centre(const Rink& rink, Vec2 point) {
    return {std::abs(point.x) - (rink.half_length - rink.corner_radius),
            std::abs(point.y) - (rink.half_width - rink.corner_radius)};
}

bool in_corner(Vec2 folded) {
    return folded.x > 0 && folded.y > 0;
}

}  // namespace

double gap_to_boards(const Rink& rink, Vec2 point) {
    const Vec2 folded = from_corner_centre(rink, point);
    return rink.corner_radius - (in_corner(folded) ? length(folded) : std::max(folded.x, folded.y));
}

Vec2 toward_ice(const Rink& rink, Vec2 point) {
    const Vec2 folded = from_corner_centre(rink, point);
    const Vec2 straight = folded.x > folded.y ? Vec2{1, 0} : Vec2{0, 1};
    const Vec2 outward = in_corner(folded) ? unit(folded) : straight;
    return {-sign_of(point.x) * outward.x, -sign_of(point.y) * outward.y};
}

Vec2 inside_boards(const Rink& rink, Vec2 point, double radius) {
    const double overlap = radius - gap_to_boards(rink, point);
    return overlap > 0 ? point + toward_ice(rink, point) * overlap : point;
}

bool on_net_floor(const Rink& rink, Vec2 point, double margin) {
    const double depth = std::abs(point.x) - rink.goal_line();
    return depth > 0 && depth < net_depth + margin && std::abs(point.y) < post_offset + margin;
}

}  // namespace bankshot
