#include "client/view/paint/pen.hpp"

#include <algorithm>
#include <array>

#include "client/view/paint/text_layout.hpp"
#include "common/physics/maths.hpp"

namespace bankshot {
namespace {

constexpr std::size_t max_sides = 96;

// The corners of one shape. They are not cleared, as most shapes use a handful.
class Corners {
public:
    Corners() {}  // NOLINT(modernize-use-equals-default)
    void add(Vec2 point) { points_[count_++] = point; }
    operator Pen::Points() const { return {points_, count_}; }

private:
    union {
        Vec2 points_[max_sides + 4];
    };
    std::size_t count_ = 0;
};

Vec2 turned(Vec2 vector, Vec2 turn) {
    return turn * vector.x + quarter_turn(turn) * vector.y;
}

// Each corner is a quarter circle of this many steps.
Corners rounded_corners(const Area& area, double radius, std::size_t steps) {
    // Just short of a half, so that no two points coincide.
    radius = std::clamp(0.499 * std::min(area.width, area.height), 0.0, std::max(radius, 0.0));
    if (radius == 0) steps = 0;
    const Area core = area.grown(-radius);
    const Vec2 turn = steps == 0 ? Vec2{} : direction(pi / 2 / static_cast<double>(steps));
    Corners corners;
    Vec2 spoke{radius, 0};
    for (const Vec2 centre : {Vec2{core.right(), core.bottom()}, Vec2{core.x, core.bottom()},
                              Vec2{core.x, core.y}, Vec2{core.right(), core.y}}) {
        corners.add(centre + spoke);
        for (std::size_t step = 0; step < steps; ++step) corners.add(centre + (spoke = turned(spoke, turn)));
    }
    return corners;
}

Vertex vertex(Vec2 pixel, Color color) {
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y), color};
}

Color clear(Color color) {
    color.a = 0;
    return color;
}

void put(Vertex*& out, const Vertex& a, const Vertex& b, const Vertex& c) {
    *out++ = a;
    *out++ = b;
    *out++ = c;
}

// From the edge a-b to the edge c-d.
void put(Vertex*& out, const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    put(out, a, b, c);
    put(out, c, b, d);
}

// The step sideways at a corner that keeps both its edges one unit away. Sharp corners are blunted.
Vec2 mitre(Vec2 way_in, Vec2 way_out) {
    return quarter_turn(way_in + way_out) / std::max(1 + dot(way_in, way_out), 0.4);
}

}  // namespace

void Batch::begin(Canvas& canvas) {
    canvas_ = &canvas;
    window_ = {0, 0, canvas.size().x, canvas.size().y};
}

Vertex* Batch::extend(std::size_t count, const Texture* texture) {
    if (texture != texture_) flush();
    texture_ = texture;
    used_ += count;
    if (used_ > vertices_.size()) vertices_.resize(2 * used_);
    return vertices_.data() + used_ - count;
}

void Batch::flush() {
    if (used_ > 0) canvas_->triangles({vertices_.data(), used_}, texture_);
    used_ = 0;
}

Pen::Pen(Batch& batch, Vec2 origin, double pixels_per_unit)
    : batch_{&batch}, origin_{origin}, axis_{pixels_per_unit, 0}, scale_{pixels_per_unit} {}

Pen Pen::at(Vec2 origin, double angle, double scale) const {
    Pen pen{*batch_, pixel(origin), scale_ * scale};
    pen.axis_ = (angle == 0 ? axis_ : rotated(axis_, angle)) * scale;
    return pen;
}

// Enough that no side strays much over a quarter of a pixel from the circle.
std::size_t Pen::sides_for(double radius) const {
    const auto quarter = static_cast<std::size_t>(std::sqrt(std::abs(radius) * scale_) * 1.1 + 0.6);
    return std::clamp<std::size_t>(4 * quarter, 8, max_sides);
}

void Pen::polygon(Points points, Color color) const {
    const std::size_t count = points.size();
    const double outwards =
        cross(points[count / 3] - points[0], points[2 * count / 3] - points[0]) > 0 ? -0.5 : 0.5;
    Vertex* out = batch_->extend(9 * count - 6);
    Vec2 here = pixel(points.back());
    Vec2 way_in = unit(here - pixel(points[count - 2]));
    Vertex first;
    Vertex inner;
    Vertex outer;
    for (std::size_t corner = 0; corner <= count; ++corner) {
        const Vec2 next = pixel(points[corner == count ? 0 : corner]);
        const Vec2 way_out = unit(next - here, way_in);
        const Vec2 edge = mitre(way_in, way_out) * outwards;
        const Vertex new_inner = vertex(here - edge, color);
        const Vertex new_outer = vertex(here + edge, clear(color));
        if (corner == 0) first = new_inner;
        if (corner > 0) put(out, inner, outer, new_inner, new_outer);
        if (corner > 1 && corner < count) put(out, first, inner, new_inner);
        inner = new_inner;
        outer = new_outer;
        here = next;
        way_in = way_out;
    }
}

void Pen::box(const Area& area, Color color, double corner_radius) const {
    polygon(rounded_corners(area, corner_radius, sides_for(corner_radius) / 4), color);
}

void Pen::frame(const Area& area, double width, Color color, double corner_radius) const {
    loop(rounded_corners(area, corner_radius, sides_for(corner_radius) / 4), width, color);
}

void Pen::ellipse(Vec2 centre, Vec2 radii, Color color) const {
    const double radius = std::max(radii.x, radii.y);
    if (!sees(centre, radius)) return;
    const std::size_t sides = sides_for(radius);
    const Vec2 turn = direction(2 * pi / static_cast<double>(sides));
    Corners corners;
    Vec2 spoke{1, 0};
    for (std::size_t side = 0; side < sides; ++side, spoke = turned(spoke, turn)) {
        corners.add(centre + Vec2{spoke.x * radii.x, spoke.y * radii.y});
    }
    polygon(corners, color);
}

void Pen::capsule(Vec2 from, Vec2 to, double width, Color color) const {
    const std::size_t steps = sides_for(width / 2) / 2;
    const Vec2 turn = direction(pi / static_cast<double>(steps));
    Corners corners;
    Vec2 spoke = quarter_turn(unit(to - from)) * (width / 2);
    for (const Vec2 end : {from, to}) {
        corners.add(end + spoke);
        for (std::size_t step = 0; step < steps; ++step) corners.add(end + (spoke = turned(spoke, turn)));
    }
    polygon(corners, color);
}

void Pen::stroke(Points points, double width, Color color, bool closed) const {
    const std::size_t count = points.size();
    if (count < 2) return;
    // A hair line has no core, and is fainter instead of thinner.
    const double pixels = width * scale_;
    const bool hair = pixels < 1.8;
    const double core = hair ? 0 : (pixels - 1) / 2;
    const double rim = hair ? std::max(pixels, 1.0) : core + 1;
    if (pixels < 1) color = faded(color, pixels);

    const std::size_t sides = closed ? count : count - 1;
    const Area reach = batch_->window().grown(3 * rim);
    Vec2 here = pixel(points[0]);
    Vec2 way_in = closed ? unit(here - pixel(points.back())) : unit(pixel(points[1]) - here);
    std::array<Vertex, 4> before;
    Vec2 last = here;
    for (std::size_t corner = 0; corner <= sides; ++corner) {
        const Vec2 next = closed || corner < sides ? pixel(points[(corner + 1) % count]) : here;
        const Vec2 way_out = unit(next - here, way_in);
        const Vec2 side = mitre(way_in, way_out);
        const std::array across{vertex(here - side * rim, clear(color)), vertex(here - side * core, color),
                                vertex(here + side * core, color), vertex(here + side * rim, clear(color))};
        const Area span{std::min(last.x, here.x), std::min(last.y, here.y), std::abs(here.x - last.x),
                        std::abs(here.y - last.y)};
        if (corner > 0 && reach.overlaps(span)) {
            Vertex* out = batch_->extend(hair ? 12 : 18);
            put(out, before[0], before[1], across[0], across[1]);
            if (!hair) put(out, before[1], before[2], across[1], across[2]);
            put(out, before[2], before[3], across[2], across[3]);
        }
        before = across;
        last = here;
        here = next;
        way_in = way_out;
    }
}

void Pen::arc(Vec2 centre, double radius, double from_angle, double to_angle, double width,
              Color color) const {
    if (from_angle == to_angle || !sees(centre, radius + width)) return;
    const double sweep = std::clamp(to_angle - from_angle, -2 * pi, 2 * pi);
    const auto steps =
        static_cast<std::size_t>(std::abs(sweep) / (2 * pi) * static_cast<double>(sides_for(radius))) + 1;
    const Vec2 turn = direction(sweep / static_cast<double>(steps));
    Corners corners;
    Vec2 spoke = direction(from_angle) * radius;
    for (std::size_t step = 0; step <= steps; ++step, spoke = turned(spoke, turn))
        corners.add(centre + spoke);
    path(corners, width, color);
}

void Pen::ring(Vec2 centre, double radius, double width, Color color) const {
    if (!sees(centre, radius + width)) return;
    const std::size_t sides = sides_for(radius);
    const Vec2 turn = direction(2 * pi / static_cast<double>(sides));
    Corners corners;
    Vec2 spoke{radius, 0};
    for (std::size_t side = 0; side < sides; ++side, spoke = turned(spoke, turn)) corners.add(centre + spoke);
    loop(corners, width, color);
}

void Pen::dashes(Vec2 from, Vec2 to, double dash, double shift, double width, Color color) const {
    const double pitch = dash * 1.7;
    const double whole = distance(from, to);
    const Vec2 way = unit(to - from);
    const double first = shift - pitch * std::ceil(shift / pitch);
    for (int index = 0; first + index * pitch < whole; ++index) {
        const double start = std::max(first + index * pitch, 0.0);
        const double end = std::min(first + index * pitch + dash, whole);
        if (end > start && sees(from + way * start, dash))
            line(from + way * start, from + way * end, width, color);
    }
}

void Pen::streak(Vec2 from, Vec2 to, double from_width, double to_width, Color from_color,
                 Color to_color) const {
    const Vec2 start = pixel(from);
    const Vec2 end = pixel(to);
    const Vec2 side = quarter_turn(unit(end - start));
    const Vec2 start_side = side * std::max(from_width * scale_ / 2, 1.0);
    const Vec2 end_side = side * std::max(to_width * scale_ / 2, 1.0);
    Vertex* out = batch_->extend(12);
    for (const double hand : {-1.0, 1.0}) {
        put(out, vertex(start, from_color), vertex(start + start_side * hand, clear(from_color)),
            vertex(end, to_color), vertex(end + end_side * hand, clear(to_color)));
    }
}

void Pen::scratch(const std::array<Vec2, 4>& points, double width, Color color) const {
    const Vec2 side =
        quarter_turn(unit(pixel(points[3]) - pixel(points[0]))) * std::max(width * scale_ / 2, 1.0);
    const Vertex first = vertex(pixel(points[1]), color);
    const Vertex second = vertex(pixel(points[2]), color);
    Vertex* out = batch_->extend(24);
    for (const double hand : {-1.0, 1.0}) {
        const Vertex by_first = vertex(pixel(points[1]) + side * hand, clear(color));
        const Vertex by_second = vertex(pixel(points[2]) + side * hand, clear(color));
        put(out, vertex(pixel(points[0]), clear(color)), first, by_first);
        put(out, first, by_first, second, by_second);
        put(out, second, by_second, vertex(pixel(points[3]), clear(color)));
    }
}

void Pen::glow(Vec2 centre, Vec2 radii, Color color) const {
    const double radius = std::max(radii.x, radii.y);
    if (color.a == 0 || !sees(centre, radius)) return;
    const std::size_t sides = radius * scale_ > 60 ? 24 : 8;
    const Vec2 turn = direction(2 * pi / static_cast<double>(sides));
    const Vertex middle = vertex(pixel(centre), color);
    const auto along = [&](Vec2 spoke) {
        const Vec2 reach{spoke.x * radii.x, spoke.y * radii.y};
        return std::array{vertex(pixel(centre + reach * 0.7), faded(color, 0.22)),
                          vertex(pixel(centre + reach), clear(color))};
    };
    Vertex* out = batch_->extend(9 * sides);
    Vec2 spoke{1, 0};
    auto before = along(spoke);
    for (std::size_t side = 0; side < sides; ++side) {
        const auto after = along(spoke = turned(spoke, turn));
        put(out, middle, before[0], after[0]);
        put(out, before[0], before[1], after[0], after[1]);
        before = after;
    }
}

void Pen::band(Vec2 a, Vec2 b, Vec2 c, Vec2 d, Color near, Color far) const {
    Vertex* out = batch_->extend(6);
    put(out, vertex(pixel(a), near), vertex(pixel(b), near), vertex(pixel(c), far), vertex(pixel(d), far));
}

void Pen::sprite(const Texture& texture, const Area& source, const Area& target, Color tint) const {
    const auto corner = [&](double across, double down) {
        Vertex made =
            vertex(pixel({target.x + target.width * across, target.y + target.height * down}), tint);
        made.u = static_cast<float>(source.x + source.width * across);
        made.v = static_cast<float>(source.y + source.height * down);
        return made;
    };
    Vertex* out = batch_->extend(6, &texture);
    put(out, corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1));
}

Lettering Pen::lettering(const Type& type) const {
    return {type.font, std::max(1, static_cast<int>(std::lround(type.size * scale_)))};
}

void Pen::text(Vec2 point, std::string_view words, const Type& type) const {
    const Lettering letters = lettering(type);
    Vec2 start = pixel(point) + Vec2{0, letters.pixels * cap_height / 2};
    if (type.anchor != Anchor::Left) {
        start.x -= batch_->canvas().text_width(words, letters) / (type.anchor == Anchor::Middle ? 2 : 1);
    }
    batch_->flush();
    batch_->canvas().text(words, start, letters, type.color);
}

void Pen::paint(Vec2 point, Vec2 across, Vec2 down, std::string_view words, Font font, Color color) const {
    if (!sees(point, length(across) * static_cast<double>(words.size()) / 2)) return;
    // A few sizes serve any zoom, each shrunk a little.
    constexpr std::array sizes{16, 24, 32, 48, 64, 96, 128, 192, 256};
    const Lettering letters{font, *std::lower_bound(sizes.begin(), sizes.end() - 1, length(across) * scale_)};
    const Vec2 step = turned(across, axis_) / letters.pixels;
    const Vec2 step_down = turned(down, axis_) / letters.pixels;
    const Vec2 start = pixel(point) - step * (batch_->canvas().text_width(words, letters) / 2) +
                       step_down * (letters.pixels * cap_height / 2);
    batch_->flush();
    batch_->canvas().stamp(words, start, step, step_down, letters, color);
}

double Pen::text_width(std::string_view words, const Type& type) const {
    return batch_->canvas().text_width(words, lettering(type)) / scale_;
}

std::string Pen::fitted(std::string_view words, const Type& type, double width) const {
    return fitted_line(batch_->canvas(), words, lettering(type), width * scale_);
}

}  // namespace bankshot
