#pragma once

#include <algorithm>
#include <optional>

#include "common/physics/vec2.hpp"

// A point moves from `from` by `path`. Each sweep gives the share of the path, 0 to 1, before it touches.
namespace bankshot {

// A point already inside touches at once if it is heading further in, and is otherwise let out.
inline std::optional<double> sweep_into_circle(Vec2 from, Vec2 path, Vec2 centre, double radius) {
    const Vec2 offset = from - centre;
    const double approach = dot(offset, path);
    if (approach >= 0) return std::nullopt;
    const double discriminant =
        approach * approach - length_squared(path) * (length_squared(offset) - radius * radius);
    if (discriminant < 0) return std::nullopt;
    const double share = std::max(0.0, (-approach - std::sqrt(discriminant)) / length_squared(path));
    return share <= 1 ? std::optional{share} : std::nullopt;
}

// For a path known to end outside the circle.
inline double sweep_out_of_circle(Vec2 from, Vec2 path, Vec2 centre, double radius) {
    const Vec2 offset = from - centre;
    const double approach = dot(offset, path);
    const double discriminant =
        approach * approach - length_squared(path) * (length_squared(offset) - radius * radius);
    return std::clamp((-approach + std::sqrt(std::max(0.0, discriminant))) / length_squared(path), 0.0, 1.0);
}

// In one dimension: a gap that closes by `closing` over the path. A negative gap touches at once.
inline std::optional<double> sweep_gap(double gap, double closing) {
    if (closing <= 0 || gap > closing) return std::nullopt;
    return std::max(0.0, gap / closing);
}

// The first thing in a puck's way.
template <typename What>
struct Touch {
    double share = 0;
    What what{};
    Vec2 normal;  // away from it; zero when the puck is above or below it
};

template <typename What>
void keep_earlier(std::optional<Touch<What>>& first, std::optional<double> share, What what,
                  Vec2 normal = {}) {
    if (share && (!first || *share < first->share)) first = Touch<What>{*share, what, normal};
}

// Takes back the speed into a surface and returns `restitution` of it.
constexpr Vec2 reflect(Vec2 velocity, Vec2 normal, double restitution) {
    return velocity - normal * (std::min(dot(velocity, normal), 0.0) * (1 + restitution));
}

}  // namespace bankshot
