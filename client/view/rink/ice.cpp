#include "client/view/rink/ice.hpp"

#include "client/view/easing.hpp"
#include "client/view/paint/stencil.hpp"
#include "client/view/palette.hpp"
#include "client/view/rink/outline.hpp"
#include "client/view/teams.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

constexpr std::size_t image_width = 1920;
constexpr std::size_t image_height = 832;
constexpr double thin_line = 0.07;
constexpr double wide_line = 0.32;

void lay_ice(Image& image) {
    // Waves along each axis, worked out once, multiply to clouds.
    std::vector<std::array<double, 3>> columns(image_width);
    for (std::size_t x = 0; x < image_width; ++x) {
        const double along = 2.0 * static_cast<double>(x) / image_width - 1;
        columns[x] = {square(square(along)), std::sin(along * 9 + 1), std::sin(along * 23)};
    }
    Dice dice{1, 0, 0};
    for (std::size_t y = 0; y < image_height; ++y) {
        const double across = 2.0 * static_cast<double>(y) / image_height - 1;
        const std::array row{square(square(across)), std::sin(across * 5), std::sin(across * 11 + 2)};
        for (const auto& column : columns) {
            const double dusk =
                0.3 + 0.3 * (column[0] + row[0]) + 0.07 * column[1] * row[1] + 0.035 * column[2] * row[2];
            image.pixels.push_back(mixed(rgb(0xF0F7FC), rgb(0xBCD6EC), dusk + dice.between(-0.025, 0.025)));
        }
    }
}

void scratch_ice(Image& image) {
    Dice dice{2, 0, 0};
    for (int scratch = 0; scratch < 1500; ++scratch) {
        Vec2 at{dice.between(0, image_width), dice.between(0, image_height)};
        Vec2 way = direction(dice.normal(0.8));
        const double bend = dice.normal(0.006);
        const double steps = dice.between(50, 240);
        const bool bright = dice.chance(0.65);
        const double depth = dice.between(0.3, 1) * (bright ? 0.5 : 0.13);
        for (int step = 0; step < steps; ++step, at += way, way += quarter_turn(way) * bend) {
            if (!Area{0, 0, image_width - 2, image_height - 2}.contains(at)) break;
            const Vec2 cell{std::floor(at.x), std::floor(at.y)};
            for (const Vec2 corner : {cell, cell + Vec2{1, 0}, cell + Vec2{0, 1}, cell + Vec2{1, 1}}) {
                const double cover = (1 - std::abs(corner.x - at.x)) * (1 - std::abs(corner.y - at.y));
                Color& pixel = image.pixels[static_cast<std::size_t>(corner.y * image_width + corner.x)];
                pixel = mixed(pixel, bright ? palette::white : rgb(0x7FA3C4),
                              cover * depth * 4 * step / steps * (1 - step / steps));
            }
        }
    }
}

// The roof's lamps are as far below the ice as above it, so they slide by more slowly than the markings.
void draw_sheen(const Pen& pen, const Camera& camera, const Rink& rink) {
    for (int column = -3; column <= 3; ++column) {
        for (const double side : {-1.0, 1.0}) {
            const Vec2 lamp = camera.raised({column * 12.0, side * 7.5}, -8);
            const double strength = ramp(gap_to_boards(rink, lamp), 1, 3.5);
            pen.at(lamp, -0.5).glow({}, {3.2, 1.3}, faded(palette::white, 0.6 * strength));
        }
    }
}

void draw_spot(const Pen& pen, Vec2 spot) {
    pen.ring(spot, 0.3, thin_line, palette::red_line);
    pen.disc(spot, 0.2, palette::red_line);
}

void draw_faceoff_circle(const Pen& pen, Vec2 spot) {
    if (!pen.sees(spot, faceoff_circle_radius + 1)) return;
    pen.ring(spot, faceoff_circle_radius, thin_line, palette::red_line);
    draw_spot(pen, spot);
    for (const double x : {-1.0, 1.0}) {
        for (const double y : {-1.0, 1.0}) {
            const auto place = [&](double along, double across) {
                return spot + Vec2{x * along, y * across};
            };
            pen.line(place(0.85, 4.42), place(0.85, 5.05), thin_line, palette::red_line);
            pen.path({place(1.8, 0.25), place(0.6, 0.25), place(0.6, 1.1)}, thin_line, palette::red_line);
        }
    }
}

void draw_crease(const Pen& pen, const Rink& rink, double end) {
    const Vec2 goal = rink.goal_centre(end);
    std::array<Vec2, 25> rim;
    for (std::size_t step = 0; step < rim.size(); ++step) {
        rim[step] =
            goal + rotated({0, end * crease_radius}, pi * static_cast<double>(step) / (rim.size() - 1));
    }
    pen.polygon(rim, faded(rgb(0x5DB2F0), 0.55));
    pen.path(rim, thin_line, palette::red_line);
    for (const double side : {-1.0, 1.0}) {
        pen.line({goal.x, side * 3.35}, {end * rink.half_length, side * 4.27}, thin_line, palette::red_line);
    }
}

void draw_end(const Pen& pen, const Scene& scene, double end) {
    const Rink& rink = scene.rules.rink;
    const auto across = [&](double x, double width, Color color) {
        pen.line({x, -half_width_at(rink, x)}, {x, half_width_at(rink, x)}, width, color);
    };
    // The defenders' emblem in their zone tells a newcomer which way to go.
    const Team defender = scene.world.defender_of(end);
    const Color tint = faded(palette::team[defender], 0.17);
    const Vec2 crest{end * (rink.blue_line() + 4.6), 0};
    outline_emblem(pen, defender, crest, 1.7, 0.3, tint);
    fill_emblem(pen, defender, crest, 1.05, tint);

    draw_crease(pen, rink, end);
    across(end * rink.goal_line(), thin_line, palette::red_line);
    across(end * rink.blue_line(), wide_line, palette::blue_line);
    for (const double side : {-1.0, 1.0}) {
        const double y = side * rink.half_width * 0.515;
        draw_faceoff_circle(pen, {end * (rink.goal_line() - 6.1), y});
        draw_spot(pen, {end * (rink.blue_line() - 1.5), y});
    }
}

void draw_centre(const Pen& pen, const Rink& rink) {
    constexpr double crest_radius = 3.5;
    constexpr Color crest = rgb(0xBCD3EC);
    for (const double side : {-1.0, 1.0}) {
        pen.line({0, side * crest_radius}, {0, side * rink.half_width}, wide_line, palette::red_line);
        pen.dashes({0, side * 4.9}, {0, side * rink.half_width}, 0.4, 0, 0.12, palette::ice);
    }
    pen.arc({0, rink.half_width}, 3, pi, 2 * pi, thin_line, palette::red_line);
    if (!pen.sees({}, faceoff_circle_radius)) return;
    pen.ring({}, faceoff_circle_radius, thin_line, palette::blue_line);
    pen.disc({}, crest_radius, crest);
    pen.ring({}, crest_radius - 0.22, 0.07, palette::ice);
    stencil(pen.at({0.25, -1.25}, 0, 1.08), "BANK", 0.27, rgb(0xF4F9FD), 0.2);
    stencil(pen.at({-0.25, 1.25}, 0, 1.08), "SHOT", 0.27, rgb(0xF4F9FD), 0.2);
    for (const double side : {-1.0, 1.0})
        pen.dashes({side * 0.6, 0}, {side * 3, 0}, 0.38, 0, 0.12, rgb(0xD98C9F));
    pen.disc({}, 0.2, palette::blue_line);
}

}  // namespace

const Image& ice_image() {
    static const Image image = [] {
        Image made{image_width, image_height};
        made.pixels.reserve(image_width * image_height);
        lay_ice(made);
        scratch_ice(made);
        return made;
    }();
    return image;
}

void draw_ice(const Pen& pen, const Texture& texture, const Camera& camera, const Scene& scene) {
    const Rink& rink = scene.rules.rink;
    pen.sprite(texture, {0, 0, image_width, image_height},
               {-rink.half_length, -rink.half_width, 2 * rink.half_length, 2 * rink.half_width},
               palette::white);
    draw_sheen(pen, camera, rink);
    for (const double end : {-1.0, 1.0}) draw_end(pen, scene, end);
    draw_centre(pen, rink);
}

}  // namespace bankshot
