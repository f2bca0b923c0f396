#pragma once

#include <numbers>

#include "common/physics/vec2.hpp"

// The C library's trigonometry differs between processors, so the simulation uses only
// + - * /, the square root, and what is built from them here.
namespace bankshot {

inline constexpr double pi = std::numbers::pi;
inline constexpr int ticks_per_second = 60;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

constexpr double square(double value) {
    return value * value;
}
constexpr double sign_of(double value) {
    return value < 0 ? -1.0 : 1.0;
}
constexpr double degrees(double angle) {
    return angle * (180 / pi);
}
constexpr double radians(double angle) {
    return angle * (pi / 180);
}

// Nearest whole number, ties to even: a sum this large has no bits left for a fraction.
constexpr double nearest_whole(double value) {
    constexpr double shift = 0x1.8p52;
    return (value + shift) - shift;
}

// The same angle within [-pi, pi].
constexpr double wrap_angle(double angle) {
    return angle - 2 * pi * nearest_whole(angle / (2 * pi));
}

// The unit vector at this angle from the x axis.
[[nodiscard]] Vec2 direction(double angle);

[[nodiscard]] Vec2 rotated(Vec2 vector, double angle);

}  // namespace bankshot
