#pragma once

#include <span>
#include <string_view>

#include "client/ui/painter.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"
#include "common/lab/shot.hpp"

// What the lab's pictures have in common.
namespace bankshot {

namespace lab_colors {

inline constexpr Color ice = palette::ice;
inline constexpr Color crease = rgb(0xB5D7F5);
inline constexpr Color iron = rgb(0xE0283F);
inline constexpr Color shooter = jersey_color(KitColor::Red);
inline constexpr Color goalie = jersey_color(KitColor::Blue);
inline constexpr Color measured = rgb(0x58C4FF);
inline constexpr Color good = rgb(0x4CD98A);

}  // namespace lab_colors

inline constexpr double card_gap = 10;
inline constexpr double caption_height = 20;

[[nodiscard]] Color color_of(Outcome outcome);
[[nodiscard]] std::string_view label_of(Outcome outcome);

struct Card {
    Box legend;  // beside the title, or on a narrow card beneath it
    Box inside;
};

Card draw_card(Painter& painter, const Box& box, std::string_view title);

// A stroke and its meaning, cut from the right of the box.
enum class Stroke : std::uint8_t { Solid, Dashed };
void draw_key(Painter& painter, Box& legend, std::string_view meaning, Color color, Stroke stroke);

void draw_dashes(Painter& painter, std::span<const Vec2> points, Color color, double thickness);

// Turns a plot's own units into points. A negative scale runs up the screen.
struct Axes {
    Vec2 origin;
    Vec2 scale;

    [[nodiscard]] Vec2 at(Vec2 value) const { return origin + Vec2{value.x * scale.x, value.y * scale.y}; }
    [[nodiscard]] Vec2 value_at(Vec2 point) const {
        return {(point.x - origin.x) / scale.x, (point.y - origin.y) / scale.y};
    }
    // Between two opposite corners.
    [[nodiscard]] Box box(Vec2 a, Vec2 b) const;
};

// One, two or five times a power of ten, of which no more than `max_lines` fit in the span.
[[nodiscard]] double grid_step(double span, double max_lines);

}  // namespace bankshot
