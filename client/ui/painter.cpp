#include "client/ui/painter.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "client/view/paint/text_layout.hpp"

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

Lettering Painter::lettering(Face face) const {
    return {
        face_fonts[static_cast<std::size_t>(face)],
        std::max(1, static_cast<int>(std::lround(line_height_of(face) / ems_per_line * pixels_per_point())))};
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

void Painter::write(Vec2 left_middle, std::string_view line, Face face, Color color) {
    const Lettering letters = lettering(face);
    batch_.flush();
    canvas_.text(line, left_middle * pixels_per_point() + Vec2{0, letters.pixels * cap_height / 2}, letters,
                 color);
}

void Painter::text(const Box& box, std::string_view text, const TextStyle& style) {
    if (text.empty()) return;
    const std::string line =
        fitted_line(canvas_, text, lettering(style.face), box.width * pixels_per_point());
    const double spare = box.width - text_width(line, style.face);
    const double left = box.x + (style.align == Align::Left     ? 0
                                 : style.align == Align::Centre ? spare / 2
                                                                : spare);
    write({left, box.centre().y}, line, style.face, style.color);
    const double height = line_height_of(style.face);
    if (reader_) reader_({left, box.centre().y - height / 2, box.width - spare, height}, line);
}

void Painter::paragraph(const Box& box, std::string_view text, Face face, Color color) {
    Box room = box;
    for (const std::string_view line :
         wrapped_lines(canvas_, text, lettering(face), box.width * pixels_per_point())) {
        if (room.height < line_height_of(face) - 1) break;
        write({box.x, room.cut_top(line_height_of(face)).centre().y}, line, face, color);
    }
    if (reader_ && !text.empty()) reader_({box.x, box.y, box.width, room.y - box.y}, text);
}

double Painter::text_width(std::string_view text, Face face) const {
    return canvas_.text_width(text, lettering(face)) / pixels_per_point();
}

double Painter::paragraph_height(std::string_view text, double width, Face face) const {
    return static_cast<double>(
               wrapped_lines(canvas_, text, lettering(face), width * pixels_per_point()).size()) *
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
