#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "client/ui/box.hpp"
#include "client/ui/scale.hpp"
#include "client/ui/theme.hpp"
#include "client/view/paint/pen.hpp"

namespace bankshot {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    Face face = Face::Body;
    Color color = theme::text;
    Align align = Align::Left;
};

// Draws text and shapes over the scene. Lengths are points, whose size scale.hpp explains. Text is UTF-8 and
// is never read as a format.
class Painter {
public:
    explicit Painter(Canvas& canvas) : canvas_{canvas} {}

    // Tells a test each text as it is drawn, and the room that it takes.
    using Reader = std::function<void(const Box&, std::string_view)>;
    void read_to(Reader reader) { reader_ = std::move(reader); }

    [[nodiscard]] Box screen() const;
    [[nodiscard]] double pixels_per_point() const { return scale_.pixels_per_point; }
    [[nodiscard]] Area in_pixels(const Box& box) const;

    // For lines, discs and polygons, and for what the HUD draws too.
    [[nodiscard]] Pen pen() { return {batch_, {}, pixels_per_point()}; }

    // One line, centred between the box's top and bottom. What does not fit ends in an ellipsis.
    void text(const Box& box, std::string_view text, const TextStyle& style = {});
    // Wrapped, from the top of the box, and cut off at its bottom.
    void paragraph(const Box& box, std::string_view text, Face face = Face::Body, Color color = theme::text);
    [[nodiscard]] double text_width(std::string_view text, Face face = Face::Body) const;
    [[nodiscard]] double paragraph_height(std::string_view text, double width, Face face = Face::Body) const;

    void fill(const Box& box, Color color, double corner_radius = 0);
    void fade_across(const Box& box, Color left, Color right);
    void outline(const Box& box, Color color, double corner_radius = 0, double thickness = 1);

    // The card that a page's widgets stand on.
    void panel(const Box& box);
    // A key's name in a small frame, at the left of the box, which it is cut from.
    void keycap(Box& box, std::string_view name);
    [[nodiscard]] double keycap_width(std::string_view name) const;

protected:
    void begin_painting(UiScale scale);
    void end_painting() { batch_.flush(); }

private:
    [[nodiscard]] double line_height_of(Face face) const;
    [[nodiscard]] Lettering lettering(Face face) const;
    // With its edges between pixels, which keeps them sharp.
    [[nodiscard]] Area snapped(const Box& box) const;
    void write(Vec2 left_middle, std::string_view line, Face face, Color color);

    Canvas& canvas_;
    Batch batch_;
    UiScale scale_;
    Reader reader_;
};

}  // namespace bankshot
