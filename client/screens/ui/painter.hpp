#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "client/platform/canvas.hpp"
#include "client/screens/ui/box.hpp"
#include "client/screens/ui/theme.hpp"

namespace bankshot {

class ImGuiBridge;

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    Face face = Face::Body;
    Color color = theme::text;
    Align align = Align::Left;
};

// Draws text and shapes over the scene. Lengths are points, which grow with the window: the screen is
// always at least 1280 by 720 of them. Text is UTF-8 and is never read as a format or an ImGui label.
class Painter {
public:
    explicit Painter(ImGuiBridge& imgui) : imgui_{imgui} {}

    // Tells a test each text as it is drawn, and the room that it takes.
    using Reader = std::function<void(const Box&, std::string_view)>;
    void read_to(Reader reader) { reader_ = std::move(reader); }

    [[nodiscard]] Box screen() const;
    [[nodiscard]] double pixels_per_point() const;
    [[nodiscard]] Area in_pixels(const Box& box) const;

    // One line, centred between the box's top and bottom. What does not fit ends in an ellipsis.
    void text(const Box& box, std::string_view text, const TextStyle& style = {});
    // Wrapped, from the top of the box, and cut off at its bottom.
    void paragraph(const Box& box, std::string_view text, Face face = Face::Body, Color color = theme::text);
    [[nodiscard]] double text_width(std::string_view text, Face face = Face::Body) const;
    [[nodiscard]] double paragraph_height(std::string_view text, double width, Face face = Face::Body) const;

    void fill(const Box& box, Color color, double corner_radius = 0);
    void fade_across(const Box& box, Color left, Color right);
    void outline(const Box& box, Color color, double corner_radius = 0, double thickness = 1);
    void line(Vec2 from, Vec2 to, Color color, double thickness = 1);
    void polyline(std::span<const Vec2> points, Color color, double thickness = 1);
    void disc(Vec2 centre, double radius, Color color);
    void ring(Vec2 centre, double radius, Color color, double thickness = 1);
    void triangle(Vec2 a, Vec2 b, Vec2 c, Color color);
    // Convex, and clockwise.
    void polygon(std::span<const Vec2> corners, Color color);

    // The card that a page's widgets stand on.
    void panel(const Box& box);
    // A key's name in a small frame, at the left of the box, which it is cut from.
    void keycap(Box& box, std::string_view name);
    [[nodiscard]] double keycap_width(std::string_view name) const;

protected:
    [[nodiscard]] ImGuiBridge& imgui() const { return imgui_; }

private:
    ImGuiBridge& imgui_;
    Reader reader_;
};

}  // namespace bankshot
