#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/platform/canvas.hpp"

namespace bankshot {

// Gathers triangles, so that a whole layer of a frame is one call to the canvas.
class Batch {
public:
    void begin(Canvas& canvas);
    // Room for this many more vertices.
    [[nodiscard]] Vertex* extend(std::size_t count, const Texture* texture = nullptr);
    void flush();

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] const Area& window() const { return window_; }

private:
    Canvas* canvas_ = nullptr;
    Area window_;
    const Texture* texture_ = nullptr;
    std::vector<Vertex> vertices_;
    std::size_t used_ = 0;
};

enum class Anchor : std::uint8_t { Left, Middle, Right };

struct Type {
    double size = 16;
    Color color{255, 255, 255};
    Anchor anchor = Anchor::Middle;
    Font font = Font::Bold;
};

// Draws in its own units: metres on the ice, points on the HUD. Every edge fades over one pixel, which is
// smooth without multisampling, and what lies outside the window is skipped.
class Pen {
public:
    using Points = std::span<const Vec2>;

    Pen(Batch& batch, Vec2 origin, double pixels_per_unit);

    // A pen whose origin is at this point, turned and scaled.
    [[nodiscard]] Pen at(Vec2 origin, double angle = 0, double scale = 1) const;

    [[nodiscard]] Vec2 pixel(Vec2 point) const {
        return origin_ + axis_ * point.x + quarter_turn(axis_) * point.y;
    }
    [[nodiscard]] bool sees(Vec2 centre, double radius) const {
        return batch_->window().grown(radius * scale_ + 1).contains(pixel(centre));
    }

    // The points are the corners of a convex shape, in either order.
    void polygon(Points points, Color color) const;
    void polygon(std::initializer_list<Vec2> points, Color color) const { polygon(Points{points}, color); }
    void box(const Area& area, Color color, double corner_radius = 0) const;
    // The line along a box's edge.
    void frame(const Area& area, double width, Color color, double corner_radius = 0) const;
    void ellipse(Vec2 centre, Vec2 radii, Color color) const;
    void disc(Vec2 centre, double radius, Color color) const { ellipse(centre, {radius, radius}, color); }
    // A line with round ends.
    void capsule(Vec2 from, Vec2 to, double width, Color color) const;

    void line(Vec2 from, Vec2 to, double width, Color color) const { path({from, to}, width, color); }
    void path(Points points, double width, Color color) const { stroke(points, width, color, false); }
    void path(std::initializer_list<Vec2> points, double width, Color color) const {
        path(Points{points}, width, color);
    }
    void loop(Points points, double width, Color color) const { stroke(points, width, color, true); }
    void arc(Vec2 centre, double radius, double from_angle, double to_angle, double width, Color color) const;
    void ring(Vec2 centre, double radius, double width, Color color) const;
    // The pattern is moved `shift` along the line.
    void dashes(Vec2 from, Vec2 to, double dash, double shift, double width, Color color) const;
    // A line that is strongest along its middle, and changes from one end to the other.
    void streak(Vec2 from, Vec2 to, double from_width, double to_width, Color from_color,
                Color to_color) const;

    // A hair line through two bends, which fades out at both ends.
    void scratch(const std::array<Vec2, 4>& points, double width, Color color) const;

    // Fades to nothing at its rim.
    void glow(Vec2 centre, Vec2 radii, Color color) const;
    // Hard-edged, so that neighbours join without a seam. From the edge a-b to the edge c-d.
    void band(Vec2 a, Vec2 b, Vec2 c, Vec2 d, Color near, Color far) const;
    void sprite(const Texture& texture, const Area& source, const Area& target, Color tint) const;

    // Upright, with the middle of its capitals at the point's height.
    void text(Vec2 point, std::string_view words, const Type& type) const;
    // Letters that lie on a thing, centred on the point. `across` and `down` are the sides of their em.
    void paint(Vec2 point, Vec2 across, Vec2 down, std::string_view words, Font font, Color color) const;
    [[nodiscard]] double text_width(std::string_view words, const Type& type) const;
    // Cut short with an ellipsis if it is too wide.
    [[nodiscard]] std::string fitted(std::string_view words, const Type& type, double width) const;

private:
    void stroke(Points points, double width, Color color, bool closed) const;
    [[nodiscard]] std::size_t sides_for(double radius) const;
    [[nodiscard]] Lettering lettering(const Type& type) const;

    Batch* batch_;
    Vec2 origin_;
    Vec2 axis_;  // one unit of x, in pixels
    double scale_;
};

}  // namespace bankshot
