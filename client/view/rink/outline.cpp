#include "client/view/rink/outline.hpp"

#include <algorithm>

#include "common/physics/maths.hpp"

namespace bankshot {

std::vector<Station> stations_round(const Rink& rink, double beyond, double straight_step,
                                    double corner_step) {
    const double radius = rink.corner_radius + beyond;
    const auto corner_centre = [&](Vec2 diagonal) {
        return Vec2{diagonal.x * (rink.half_length - rink.corner_radius),
                    diagonal.y * (rink.half_width - rink.corner_radius)};
    };
    std::vector<Station> stations;
    Vec2 diagonal{1, 1};
    Vec2 outward{1, 0};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 centre = corner_centre(diagonal);
        const double bends = std::ceil(radius * pi / 2 / corner_step);
        for (int bend = 0; bend < bends; ++bend) {
            const Vec2 way = rotated(outward, pi / 2 * bend / bends);
            stations.push_back({centre + way * radius, way});
        }
        outward = quarter_turn(outward);
        diagonal = quarter_turn(diagonal);
        const double lengths = std::ceil(distance(centre, corner_centre(diagonal)) / straight_step);
        for (int part = 0; part < lengths; ++part) {
            stations.push_back(
                {lerp(centre, corner_centre(diagonal), part / lengths) + outward * radius, outward});
        }
    }
    return stations;
}

double half_width_at(const Rink& rink, double x) {
    const double into_corner =
        std::clamp(std::abs(x) - rink.half_length + rink.corner_radius, 0.0, rink.corner_radius);
    return rink.half_width - rink.corner_radius + std::sqrt(square(rink.corner_radius) - square(into_corner));
}

}  // namespace bankshot
