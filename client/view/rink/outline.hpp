#pragma once

#include <vector>

#include "common/physics/rink.hpp"

namespace bankshot {

struct Station {
    Vec2 position;
    Vec2 outward;

    [[nodiscard]] Vec2 out(double metres) const { return position + outward * metres; }
};

// Places round the rink, `beyond` metres outside the boards, at most the given distances apart.
[[nodiscard]] std::vector<Station> stations_round(const Rink& rink, double beyond, double straight_step,
                                                  double corner_step);

// How far from the middle line the boards are, at this distance from centre ice.
[[nodiscard]] double half_width_at(const Rink& rink, double x);

}  // namespace bankshot
