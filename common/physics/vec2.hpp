#pragma once

#include <cmath>

namespace bankshot {

// A point or vector on the ice, in SI units. The origin is centre ice; x runs along the rink, y across it.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double scale) {
    return {a.x * scale, a.y * scale};
}
constexpr Vec2 operator/(Vec2 a, double scale) {
    return {a.x / scale, a.y / scale};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 quarter_turn(Vec2 a) {
    return {-a.y, a.x};
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, double share) {
    return from + (to - from) * share;
}
constexpr double length_squared(Vec2 a) {
    return dot(a, a);
}
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}
constexpr bool within(Vec2 a, Vec2 b, double range) {
    return length_squared(b - a) <= range * range;
}

// A vector too short to point anywhere gives the fallback.
inline Vec2 unit(Vec2 a, Vec2 fallback = {1, 0}) {
    const double size = length(a);
    return size > 1e-9 ? a / size : fallback;
}

inline Vec2 capped(Vec2 a, double longest) {
    return length_squared(a) > longest * longest ? a * (longest / length(a)) : a;
}

}  // namespace bankshot
