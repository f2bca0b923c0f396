#include "client/view/rink/ice.hpp"

#include "client/view/paint/easing.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/rink/outline.hpp"
#include "client/view/scene/teams.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

constexpr double thin_line = 0.07;
constexpr double wide_line = 0.32;

// Shaded from vertex to vertex: a texture this large would cost a software renderer half of its frame.
void draw_sheet(const Pen& pen, const Rink& rink) {
    constexpr Color rim = rgb(0xC6DDF0);
    constexpr Color middle = rgb(0xE6F1F9);
    const double inner = rink.corner_radius;
    const auto stations = stations_round(rink, 0.1, 100, 1.8);
    const Station* before = &stations.back();
    for (const Station& station : stations) {
        pen.band(before->position, station.position, before->out(-inner), station.out(-inner), rim, middle);
        before = &station;
    }
    const Vec2 core = Vec2{rink.half_length, rink.half_width} - Vec2{inner - 0.12, inner - 0.12};
    pen.band(-core, {core.x, -core.y}, {-core.x, core.y}, core, middle, middle);
}

void draw_scratches(const Pen& pen, const Rink& rink) {
    Dice dice{2, 0, 0};
    for (int scratch = 0; scratch < 120; ++scratch) {
        const Vec2 middle{dice.between(-1, 1) * rink.half_length, dice.between(-1, 1) * rink.half_width};
        const Vec2 reach = direction(dice.normal(0.5)) * dice.between(1.4, 3.2);
        const Vec2 bow = quarter_turn(reach) * dice.between(-0.11, 0.11);
        const Color color =
            faded(dice.chance(0.6) ? palette::white : Color{127, 163, 196, 60}, dice.between(0.4, 0.9));
        if (gap_to_boards(rink, middle) < 1.5 || !pen.sees(middle, 3)) continue;
        pen.scratch(
            {middle - reach + bow, middle - reach * 0.35, middle + reach * 0.35, middle + reach + bow}, 0.06,
            color);
    }
}

// The roof's lamps are as far below the ice as above it, so they slide by more slowly than the markings.
void draw_sheen(const Pen& pen, const Camera& camera, const Rink& rink) {
    for (int column = -3; column <= 3; ++column) {
        for (const double side : {-1.0, 1.0}) {
            const Vec2 lamp = camera.raised({column * 12.0, side * rink.across(7.5)}, -8);
            const double strength = ramp(gap_to_boards(rink, lamp), 1, 3.5);
            pen.at(lamp, -0.5).glow({}, {3.2, 1.3}, faded(palette::white, 0.75 * strength));
        }
    }
}

void draw_spot(const Pen& pen, Vec2 spot) {
    pen.ring(spot, 0.3, thin_line, palette::red_line);
    pen.disc(spot, 0.2, palette::red_line);
}

void draw_faceoff_circle(const Pen& pen, const Rink& rink, Vec2 spot) {
    if (!pen.sees(spot, rink.circle_radius() + 1)) return;
    pen.ring(spot, rink.circle_radius(), thin_line, palette::red_line);
    draw_spot(pen, spot);
    for (const double x : {-1.0, 1.0}) {
        for (const double y : {-1.0, 1.0}) {
            const auto place = [&](double along, double across) {
                return spot + Vec2{x * along, y * across} * rink.across(1);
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
        pen.line({goal.x, side * rink.across(3.35)}, {end * rink.half_length, side * rink.across(4.27)},
                 thin_line, palette::red_line);
    }
}

void draw_end(const Pen& pen, const Scene& scene, double end, double name_angle) {
    const Rink& rink = scene.rules.rink;
    const auto across = [&](double x, double width, Color color) {
        pen.line({x, -half_width_at(rink, x)}, {x, half_width_at(rink, x)}, width, color);
    };
    // The defenders' name in their zone tells a newcomer which way to go.
    const Team defender = scene.world.defender_of(end);
    const Color tint = faded(team_color(scene.kits, defender), 0.18);
    const Pen crest = pen.at({end * (rink.blue_line() + rink.along(3.6)), 0}, name_angle, rink.across(1));
    const std::string name = team_headline(scene.kits, defender);
    // Letters are about 0.7 em wide. Measuring them at the camera's scale would shape the name anew as it
    // zooms.
    const double em = std::min(2.5, 12 / (0.7 * static_cast<double>(name.size())));
    crest.paint({}, {em, 0}, {0, em}, name, Font::Headline, tint);
    for (const double side : {-1.0, 1.0})
        fill_emblem(crest, defender, {side * (scene.kits[defender].name.empty() ? 5.2 : 7), 0}, 0.5, tint);

    draw_crease(pen, rink, end);
    across(end * rink.goal_line(), thin_line, palette::red_line);
    across(end * rink.blue_line(), wide_line, palette::blue_line);
    for (const double side : {-1.0, 1.0}) {
        const Vec2 spot = rink.end_spot(end, side);
        draw_faceoff_circle(pen, rink, spot);
        draw_spot(pen, {end * (rink.blue_line() - rink.along(1.5)), spot.y});
    }
}

void draw_centre(const Pen& pen, const Rink& rink, double crest_angle) {
    constexpr double crest_radius = 3.5;

    for (const double side : {-1.0, 1.0}) {
        pen.line({0, side * rink.across(crest_radius)}, {0, side * rink.half_width}, wide_line,
                 palette::red_line);
        pen.dashes({0, side * rink.across(4.9)}, {0, side * rink.half_width}, 0.4, 0, 0.12, palette::ice);
    }
    pen.arc({0, rink.half_width}, rink.across(3), pi, 2 * pi, thin_line, palette::red_line);
    if (!pen.sees({}, rink.circle_radius())) return;
    pen.ring({}, rink.circle_radius(), thin_line, palette::blue_line);
    const Pen crest = pen.at({}, crest_angle, rink.across(1));
    crest.disc({}, crest_radius, rgb(0xA9C6E8));
    crest.ring({}, crest_radius - 0.22, thin_line, palette::ice);
    for (const double side : {-1.0, 1.0}) {
        crest.paint({-0.2 * side, 1.2 * side}, {1.62, 0}, {0, 1.62}, side < 0 ? "BANK" : "SHOT",
                    Font::Headline, rgb(0xF2F8FD));
        crest.dashes({side * 0.55, 0}, {side * 3, 0}, 0.38, 0, 0.12, palette::ice);
    }
    pen.disc({}, 0.2, palette::blue_line);
}

}  // namespace

void draw_ice(const Pen& pen, const Camera& camera, const Scene& scene) {
    const Rink& rink = scene.rules.rink;
    draw_sheet(pen, rink);
    draw_scratches(pen, rink);
    draw_sheen(pen, camera, rink);
    // On a turned rink, the words on the ice are turned back so that they can be read.
    const double level = -camera.angle();
    for (const double end : {-1.0, 1.0}) draw_end(pen, scene, end, level == 0 ? end * pi / 2 : level);
    draw_centre(pen, rink, level);
}

}  // namespace bankshot
