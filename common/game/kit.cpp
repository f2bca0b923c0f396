#include "common/game/kit.hpp"

#include <algorithm>
#include <cmath>

namespace bankshot {
namespace {

using ColorVector = std::array<double, 3>;
using ColorMatrix = std::array<ColorVector, 3>;

// Linear RGB as it is seen with all three kinds of cone, and without the red, the green and the blue kind
// (the model of Machado, Oliveira and Fernandes).
constexpr std::array<ColorMatrix, 4> kinds_of_sight{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}}},
    {{{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}}},
    {{{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}}},
}};

// The two steps into Oklab, where distance is how different two colours look. Black to white is 1.
constexpr ColorMatrix to_cones{
    {{0.4122, 0.5363, 0.0514}, {0.2119, 0.6807, 0.1074}, {0.0883, 0.2817, 0.6300}}};
constexpr ColorMatrix to_oklab{
    {{0.2105, 0.7936, -0.0041}, {1.9780, -2.4286, 0.4506}, {0.0259, 0.7828, -0.8087}}};

// At worst the usual red and blue are 0.29 apart, and red and green 0.09.
constexpr double min_color_distance = 0.16;

ColorVector transformed(const ColorMatrix& matrix, const ColorVector& color) {
    const auto row = [&](std::size_t at) {
        return matrix[at][0] * color[0] + matrix[at][1] * color[1] + matrix[at][2] * color[2];
    };
    return {row(0), row(1), row(2)};
}

ColorVector as_seen(KitColor color, const ColorMatrix& sight) {
    constexpr double gamma = 2.2;
    const auto linear = [&](int shift) { return std::pow((rgb_of(color) >> shift & 0xFF) / 255.0, gamma); };
    ColorVector seen = transformed(sight, {linear(16), linear(8), linear(0)});
    for (double& part : seen) part = std::max(part, 0.0);
    ColorVector cones = transformed(to_cones, seen);
    for (double& part : cones) part = std::cbrt(part);
    return transformed(to_oklab, cones);
}

}  // namespace

bool are_distinct(KitColor a, KitColor b) {
    return std::ranges::all_of(kinds_of_sight, [=](const ColorMatrix& sight) {
        const ColorVector one = as_seen(a, sight);
        const ColorVector other = as_seen(b, sight);
        return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]) >= min_color_distance;
    });
}

}  // namespace bankshot
