#include "client/screens/ui/painter.hpp"

#include <algorithm>
#include <cfloat>
#include <vector>

#include "client/screens/ui/imgui_bridge.hpp"
#include "client/screens/ui/imgui_types.hpp"

namespace bankshot {
namespace {

constexpr double keycap_height = 24;
constexpr double keycap_padding = 8;

ImDrawList& draw_list() {
    return *ImGui::GetWindowDrawList();
}

// An empty view may be null, which ImGui takes for a C string.
ImVec2 measure(ImFont& font, std::string_view text, float wrap_width = 0) {
    if (text.empty()) return {};
    return font.CalcTextSizeA(font_height(font), FLT_MAX, wrap_width, text.data(), text.data() + text.size());
}

std::string shortened(ImFont& font, std::string_view text, float width) {
    if (measure(font, text).x <= width + 1) return std::string{text};
    constexpr std::string_view ellipsis = "…";
    const char* cut = text.data();
    font.CalcTextSizeA(font_height(font), width - measure(font, ellipsis).x, 0, text.data(),
                       text.data() + text.size(), &cut);
    return std::string{text.data(), cut}.append(ellipsis);
}

}  // namespace

Box Painter::screen() const {
    const ImVec2 pixels = ImGui::GetIO().DisplaySize;
    return {0, 0, pixels.x / pixels_per_point(), pixels.y / pixels_per_point()};
}

double Painter::pixels_per_point() const {
    return imgui_.scale();
}

Area Painter::in_pixels(const Box& box) const {
    const double scale = pixels_per_point();
    return {box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

void Painter::text(const Box& box, std::string_view text, const TextStyle& style) {
    if (text.empty()) return;
    ImFont& font = imgui_.font(style.face);
    const std::string line = shortened(font, text, imgui_.pixels(box.width));
    const double spare = box.width - text_width(line, style.face);
    const double indent = style.align == Align::Left ? 0 : style.align == Align::Centre ? spare / 2 : spare;
    const Vec2 corner{box.x + indent, box.centre().y - font_height(font) / pixels_per_point() / 2};
    draw_list().AddText(&font, font_height(font), imgui_.whole_pixels(corner), packed(style.color),
                        line.c_str());
    if (reader_)
        reader_({corner.x, corner.y, box.width - spare, font_height(font) / pixels_per_point()}, line);
}

void Painter::paragraph(const Box& box, std::string_view text, Face face, Color color) {
    if (text.empty()) return;
    ImFont& font = imgui_.font(face);
    const ImVec4 clip{0, 0, FLT_MAX, imgui_.pixels(box.bottom()) + 1};
    draw_list().AddText(&font, font_height(font), imgui_.whole_pixels(box.top_left()), packed(color),
                        text.data(), text.data() + text.size(), imgui_.pixels(box.width), &clip);
    if (reader_)
        reader_({box.x, box.y, box.width, std::min(box.height, paragraph_height(text, box.width, face))},
                text);
}

double Painter::text_width(std::string_view text, Face face) const {
    return measure(imgui_.font(face), text).x / pixels_per_point();
}

double Painter::paragraph_height(std::string_view text, double width, Face face) const {
    return measure(imgui_.font(face), text, imgui_.pixels(width)).y / pixels_per_point();
}

void Painter::fill(const Box& box, Color color, double corner_radius) {
    draw_list().AddRectFilled(imgui_.whole_pixels(box.top_left()), imgui_.whole_pixels(box.bottom_right()),
                              packed(color), imgui_.pixels(corner_radius));
}

void Painter::fade_across(const Box& box, Color left, Color right) {
    draw_list().AddRectFilledMultiColor(imgui_.whole_pixels(box.top_left()),
                                        imgui_.whole_pixels(box.bottom_right()), packed(left), packed(right),
                                        packed(right), packed(left));
}

void Painter::outline(const Box& box, Color color, double corner_radius, double thickness) {
    draw_list().AddRect(imgui_.whole_pixels(box.top_left()), imgui_.whole_pixels(box.bottom_right()),
                        packed(color), imgui_.pixels(corner_radius), 0, imgui_.pixels(thickness));
}

void Painter::line(Vec2 from, Vec2 to, Color color, double thickness) {
    draw_list().AddLine(imgui_.pixels(from), imgui_.pixels(to), packed(color), imgui_.pixels(thickness));
}

void Painter::polyline(std::span<const Vec2> points, Color color, double thickness) {
    for (const Vec2 point : points) draw_list().PathLineTo(imgui_.pixels(point));
    draw_list().PathStroke(packed(color), 0, imgui_.pixels(thickness));
}

void Painter::disc(Vec2 centre, double radius, Color color) {
    draw_list().AddCircleFilled(imgui_.pixels(centre), imgui_.pixels(radius), packed(color));
}

void Painter::ring(Vec2 centre, double radius, Color color, double thickness) {
    draw_list().AddCircle(imgui_.pixels(centre), imgui_.pixels(radius), packed(color), 0,
                          imgui_.pixels(thickness));
}

void Painter::triangle(Vec2 a, Vec2 b, Vec2 c, Color color) {
    // ImGui smooths the edges of clockwise shapes only.
    if (cross(b - a, c - a) < 0) std::swap(b, c);
    draw_list().AddTriangleFilled(imgui_.pixels(a), imgui_.pixels(b), imgui_.pixels(c), packed(color));
}

void Painter::polygon(std::span<const Vec2> corners, Color color) {
    for (const Vec2 corner : corners) draw_list().PathLineTo(imgui_.pixels(corner));
    draw_list().PathFillConvex(packed(color));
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
