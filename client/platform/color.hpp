#pragma once

#include <algorithm>
#include <cstdint>

namespace bankshot {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

// With this share of its opacity.
constexpr Color faded(Color color, double share) {
    color.a = static_cast<std::uint8_t>(color.a * std::clamp(share, 0.0, 1.0));
    return color;
}

constexpr Color mixed(Color from, Color to, double share) {
    const auto channel = [part = std::clamp(share, 0.0, 1.0)](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(a + (b - a) * part);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

}  // namespace bankshot
