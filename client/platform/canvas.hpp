#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "client/platform/color.hpp"
#include "common/physics/vec2.hpp"

namespace bankshot {

struct Vertex {
    float x = 0;  // pixels from the window's top left
    float y = 0;
    Color color;
    float u = 0;  // pixels of the texture, not shares of it
    float v = 0;
};

// In pixels.
struct Area {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] double right() const { return x + width; }
    [[nodiscard]] double bottom() const { return y + height; }
    [[nodiscard]] Vec2 centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] Area grown(double by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    [[nodiscard]] bool contains(Vec2 point) const {
        return point.x >= x && point.x <= right() && point.y >= y && point.y <= bottom();
    }
    [[nodiscard]] bool overlaps(const Area& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    bool operator==(const Area&) const = default;
};

struct Image {
    std::size_t width = 0;
    std::size_t height = 0;
    std::vector<Color> pixels;  // row by row from the top
};

// An image that a canvas can draw. It is smoothed when scaled.
class Texture {
public:
    virtual ~Texture() = default;
};

// Three styles of Inter. A letter that it lacks comes from another of the system's fonts.
enum class Font : std::uint8_t { Medium, Bold, Headline };

struct Lettering {
    Font font = Font::Bold;
    int pixels = 16;  // the em; capitals are `cap_height` of it
};

inline constexpr double cap_height = 0.727;

// Where a frame is drawn. Things appear in the order of the calls.
class Canvas {
public:
    virtual ~Canvas() = default;

    [[nodiscard]] virtual Vec2 size() const = 0;

    [[nodiscard]] virtual std::unique_ptr<Texture> upload(const Image& image) = 0;

    // Three vertices to a triangle, in one batch. The texture may be null.
    virtual void triangles(std::span<const Vertex> vertices, const Texture* texture) = 0;

    // One line of UTF-8 in any script, from the left end of its baseline. All of the game's text comes
    // through here. Letters are made at the size that they are shown.
    void text(std::string_view text, Vec2 start, Lettering lettering, Color color) {
        stamp(text, {std::round(start.x), std::round(start.y)}, {1, 0}, {0, 1}, lettering, color);
    }
    // The same, stretched and turned: each pixel of the letters is one step `across` and one step `down`.
    virtual void stamp(std::string_view text, Vec2 start, Vec2 across, Vec2 down, Lettering lettering,
                       Color color) = 0;
    [[nodiscard]] virtual double text_width(std::string_view text, Lettering lettering) = 0;
};

}  // namespace bankshot
