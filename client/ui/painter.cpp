#include "client/ui/painter.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "client/view/paint/text_layout.hpp"
#include "client/view/scene/upright.hpp"

namespace bankshot {
namespace {

constexpr double keycap_height = 24;
constexpr double keycap_padding = 8;

// In the order of Face.
constexpr std::array face_fonts{Font::Medium, Font::Medium, Font::Bold, Font::Bold, Font::Headline};
constexpr double ems_per_line = 1.21;  // Inter's

}  // namespace

double Painter::line_height_of(Face face) const {
    return theme::line_heights[static_cast<std::size_t>(face)] * (face < Face::Heading ? scale_.letters : 1);
}

void Painter::begin_painting(UiScale scale) {
    scale_ = scale;
    batch_.begin(canvas_);
}

Box Painter::screen() const {
    return {0, 0, canvas_.size().x / pixels_per_point(), canvas_.size().y / pixels_per_point()};
}

bool Painter::narrow() const {
    constexpr double min_two_column_width = 800;
    return screen().width < min_two_column_width;
}

bool Painter::upright() const {
    return is_upright(canvas_.size());
}

bool Painter::compact() const {
    return narrow() || screen().height < roomy_screen.y - 1;
}

Lettering Painter::lettering(Face face, double line_height) const {
    const double pixels = std::max(std::round(line_height / ems_per_line * pixels_per_point()),
                                   std::ceil(min_text_size * pixels_per_point()));
    return {face_fonts[static_cast<std::size_t>(face)], static_cast<int>(pixels)};
}

Area Painter::snapped(const Box& box) const {
    const auto snap = [&](double points) {
        return std::round(points * pixels_per_point()) / pixels_per_point();
    };
    return {snap(box.x), snap(box.y), snap(box.right()) - snap(box.x), snap(box.bottom()) - snap(box.y)};
}

Area Painter::in_pixels(const Box& box) const {
    const double scale = pixels_per_point();
    return {box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

Painter::SetText Painter::set_text(std::string_view text, Face face, double line_height, Vec2 room,
                                   bool may_break_words) const {
    constexpr double shrinking = 0.9;
    constexpr double min_line_height = min_text_size * ems_per_line;
    // A box that was cut to the text's own width may be a rounding short of it.
    const double width = room.x * pixels_per_point() + 0.5;
    for (;; line_height = std::max(line_height * shrinking, min_line_height)) {
        SetText set{lettering(face, line_height), line_height};
        const auto max_lines = static_cast<std::size_t>(std::max((room.y + 1) / line_height, 1.0));
        const bool smallest = line_height <= min_line_height;
        const std::vector<std::string_view> lines = wrapped_lines(canvas_, text, set.lettering, width);
        const bool breaks_word = std::ranges::any_of(lines, [&](std::string_view line) {
            const auto end = static_cast<std::size_t>(line.data() - text.data()) + line.size();
            return end < text.size() && text[end] != ' ' && text[end] != '\n';
        });
        set.cut = lines.size() > max_lines;
        if (!smallest && (set.cut || (breaks_word && !may_break_words))) continue;
        set.lines.assign(lines.begin(), lines.end());
        if (!set.cut) return set;
        set.lines.resize(max_lines);
        const std::string_view rest =
            text.substr(static_cast<std::size_t>(lines[max_lines - 1].data() - text.data()));
        set.lines.back() = fitted_line(canvas_, rest.substr(0, rest.find('\n')), set.lettering, width);
        return set;
    }
}

void Painter::write(const Box& box, std::string_view text, const SetText& set, const TextStyle& style) {
    const auto left_of = [&](double width) {
        const double spare = box.width - width;
        return box.x + (style.align == Align::Left ? 0 : style.align == Align::Centre ? spare / 2 : spare);
    };
    batch_.flush();
    Box room = box;
    double widest = 0;
    for (const std::string& line : set.lines) {
        const std::string marked = style.direction ? with_direction(line, *style.direction) : line;
        const double width = canvas_.text_width(marked, set.lettering) / pixels_per_point();
        widest = std::max(widest, width);
        const Vec2 left_middle{left_of(width), room.cut_top(set.line_height).centre().y};
        canvas_.text(marked,
                     left_middle * pixels_per_point() + Vec2{0, set.lettering.pixels * cap_height / 2},
                     set.lettering, style.color);
    }
    if (!reader_) return;
    const std::string shown =
        set.lines.size() == 1 ? set.lines.front() : std::string{text}.append(set.cut ? "…" : "");
    reader_({left_of(widest), box.y, widest, room.y - box.y}, shown);
}

void Painter::text(const Box& box, std::string_view text, const TextStyle& style) {
    constexpr double rim = 3;  // that a wrapped label keeps clear of a button's edge
    if (text.empty()) return;
    // The Text size setting does not make a line outgrow its box.
    const double usual = theme::line_heights[static_cast<std::size_t>(style.face)];
    const double line_height = std::min(line_height_of(style.face), std::max(box.height, usual));
    const SetText set = set_text(text, style.face, line_height, {box.width, box.height - 2 * rim}, false);
    write(box.centred(box.width, static_cast<double>(set.lines.size()) * set.line_height), text, set, style);
}

void Painter::paragraph(const Box& box, std::string_view text, Face face, Color color,
                        TextDirection direction) {
    if (text.empty()) return;
    const Align align = direction == TextDirection::RightToLeft ? Align::Right : Align::Left;
    write(box, text, set_text(text, face, line_height_of(face), {box.width, box.height}, true),
          {face, color, align, direction});
}

double Painter::text_width(std::string_view text, Face face) const {
    return canvas_.text_width(text, lettering(face)) / pixels_per_point();
}

double Painter::paragraph_height(std::string_view text, double width, Face face) const {
    return static_cast<double>(
               wrapped_lines(canvas_, text, lettering(face), width * pixels_per_point() + 0.5).size()) *
           line_height_of(face);
}

void Painter::fill(const Box& box, Color color, double corner_radius) {
    const Area area = snapped(box);
    if (area.width > 0 && area.height > 0) pen().box(area, color, corner_radius);
}

void Painter::fade_across(const Box& box, Color left, Color right) {
    const Area area = snapped(box);
    pen().band({area.x, area.y}, {area.x, area.bottom()}, {area.right(), area.y},
               {area.right(), area.bottom()}, left, right);
}

void Painter::outline(const Box& box, Color color, double corner_radius, double thickness) {
    const double width = std::max(std::round(thickness * pixels_per_point()), 1.0) / pixels_per_point();
    pen().frame(snapped(box).grown(-width / 2), width, color, corner_radius - width / 2);
}

void Painter::panel(const Box& box) {
    fill(box, theme::panel, theme::panel_radius);
    outline(box, theme::edge, theme::panel_radius);
}

double Painter::keycap_width(std::string_view name) const {
    return std::max(keycap_height, text_width(name, Face::Small) + 2 * keycap_padding);
}

void Painter::keycap(Box& box, std::string_view name) {
    const double width = keycap_width(name);
    const Box cap = box.cut_left(width, theme::keycap_gap).centred(width, keycap_height);
    fill(cap, theme::keycap, 5);
    text(cap, name, {Face::Small, theme::ink, Align::Centre});
}

}  // namespace bankshot
