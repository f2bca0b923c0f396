#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/platform/text_direction.hpp"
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
    std::optional<TextDirection> direction;  // none: each line has its own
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
    // How much the Text size setting enlarges letters within their points.
    [[nodiscard]] double letters() const { return scale_.letters; }
    // Whether the screen has room for one column only.
    [[nodiscard]] bool narrow() const;
    // Whether it is so much taller than wide that the rink runs up it.
    [[nodiscard]] bool upright() const;
    // Whether it is narrow, or too low for the tallest pages, as a phone's is either way up.
    [[nodiscard]] bool compact() const;
    [[nodiscard]] Area in_pixels(const Box& box) const;

    // For lines, discs and polygons, and for what the HUD draws too.
    [[nodiscard]] Pen pen() { return {batch_, {}, pixels_per_point()}; }

    // Text that does not fit its box is set smaller, down to `min_text_size`, and only then ends in an
    // ellipsis. A label is centred between the box's top and bottom, and wraps if the box is high enough.
    void text(const Box& box, std::string_view text, const TextStyle& style = {});
    // Wrapped, from the top of the box. One that runs right to left stands at its right.
    void paragraph(const Box& box, std::string_view text, Face face = Face::Body, Color color = theme::text,
                   TextDirection direction = TextDirection::LeftToRight);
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
    [[nodiscard]] bool for_fingers() const { return scale_.for_fingers; }

private:
    struct SetText {
        Lettering lettering;
        double line_height = 0;
        std::vector<std::string> lines;
        bool cut = false;
    };

    [[nodiscard]] double line_height_of(Face face) const;
    [[nodiscard]] Lettering lettering(Face face) const { return lettering(face, line_height_of(face)); }
    [[nodiscard]] Lettering lettering(Face face, double line_height) const;
    // In the largest letters, from this line height down, in which it fits the room. The smallest may always
    // break a word.
    [[nodiscard]] SetText set_text(std::string_view text, Face face, double line_height, Vec2 room,
                                   bool may_break_words) const;
    // From the top of the box.
    void write(const Box& box, std::string_view text, const SetText& set, const TextStyle& style);
    // With its edges between pixels, which keeps them sharp.
    [[nodiscard]] Area snapped(const Box& box) const;

    Canvas& canvas_;
    Batch batch_;
    UiScale scale_;
    Reader reader_;
};

}  // namespace bankshot
