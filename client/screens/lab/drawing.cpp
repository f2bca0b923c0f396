#include "client/screens/lab/drawing.hpp"

#include <algorithm>

namespace bankshot {

Color color_of(Outcome outcome) {
    switch (outcome) {
        case Outcome::Goal: return lab_colors::good;
        case Outcome::Save: return rgb(0x6AA6FF);
        case Outcome::Post:
        case Outcome::Crossbar: return rgb(0xFF9A52);
        default: return theme::faint_text;
    }
}

std::string_view label_of(Outcome outcome) {
    constexpr std::array<std::string_view, names_of<Outcome>.size()> labels{
        "Goal", "Save", "Post", "Crossbar", "Wide", "High", "Short"};
    return labels[static_cast<std::size_t>(outcome)];
}

Card draw_card(Painter& painter, const Box& box, std::string_view title) {
    painter.panel(box);
    Box inside = box.inset(14, 9);
    Box top = inside.cut_top(caption_height, 6);
    painter.text(top.cut_left(painter.text_width(title, Face::Small), 12), title,
                 {Face::Small, theme::faint_text});
    if (box.width < 420 * painter.letters()) top = inside.cut_top(caption_height, 6);
    return {.legend = top, .inside = inside};
}

void draw_key(Painter& painter, Box& legend, std::string_view meaning, Color color, Stroke stroke) {
    painter.text(legend.cut_right(painter.text_width(meaning, Face::Small), 6), meaning,
                 {Face::Small, theme::soft_text});
    const Box sample = legend.cut_right(18, 14);
    const std::array ends{Vec2{sample.x, sample.centre().y}, Vec2{sample.right(), sample.centre().y}};
    if (stroke == Stroke::Dashed) {
        draw_dashes(painter, ends, color, 2);
    } else {
        painter.pen().path(ends, 3, color);
    }
}

void draw_dashes(Painter& painter, std::span<const Vec2> points, Color color, double thickness) {
    constexpr double dash = 7;
    constexpr double pitch = 11;
    double covered = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 from = points[index - 1];
        const Vec2 way = unit(points[index] - from);
        const double span = distance(from, points[index]);
        for (int number = 0; number * pitch < span + std::fmod(covered, pitch); ++number) {
            const double start = number * pitch - std::fmod(covered, pitch);
            if (start + dash <= 0) continue;
            painter.pen().line(from + way * std::max(start, 0.0), from + way * std::min(start + dash, span),
                               thickness, color);
        }
        covered += span;
    }
}

Box Axes::box(Vec2 a, Vec2 b) const {
    const Vec2 from = at(a);
    const Vec2 to = at(b);
    return {std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x), std::abs(to.y - from.y)};
}

double grid_step(double span, double max_lines) {
    const double min_step = span / max_lines;
    const double power = std::pow(10, std::floor(std::log10(min_step)));
    for (const double times : {1, 2, 5}) {
        if (power * times >= min_step) return power * times;
    }
    return power * 10;
}

}  // namespace bankshot
