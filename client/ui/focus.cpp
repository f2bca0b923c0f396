#include "client/ui/focus.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace bankshot {
namespace {

constexpr double wrap_cost = 3000;    // points: more than a step down any page, less than a jump across it
constexpr double sideways_cost = 20;  // so that the focus keeps to its own row or column

// How far `to` lies beyond `from`; negative where they overlap or it is behind.
double gap_along(const Box& from, const Box& to, Vec2 way) {
    const Vec2 halves{(from.width + to.width) / 2, (from.height + to.height) / 2};
    return dot(to.centre() - from.centre(), way) - std::abs(dot(halves, way));
}

}  // namespace

std::size_t neighbour(std::span<const Box> widgets, std::size_t from, Vec2 way) {
    const Vec2 across = quarter_turn(way);
    std::size_t best = from;
    double lowest_cost = std::numeric_limits<double>::max();
    for (std::size_t index = 0; index < widgets.size(); ++index) {
        const Box& here = widgets[from];
        const Box& there = widgets[index];
        const bool ahead = gap_along(here, there, way) > -1;
        const bool wraps = way.x == 0 && gap_along(here, there, -way) > -1;
        if (!ahead && !wraps) continue;

        const double aside = std::max({0.0, gap_along(here, there, across), gap_along(here, there, -across)});
        const double along = gap_along(here, there, way) + (ahead ? 0 : wrap_cost);
        const double cost = along + aside * sideways_cost;
        if (cost >= lowest_cost) continue;
        lowest_cost = cost;
        best = index;
    }
    return best;
}

}  // namespace bankshot
