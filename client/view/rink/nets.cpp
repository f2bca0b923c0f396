#include "client/view/rink/nets.hpp"

#include "client/view/paint/palette.hpp"
#include "common/physics/maths.hpp"

namespace bankshot {
namespace {

constexpr Color frame_red = rgb(0xD61F32);

// With x from the goal line into the net.
Pen in_net(const Pen& pen, const Rink& rink, double end) {
    return pen.at(rink.goal_centre(end), end > 0 ? 0 : pi);
}

}  // namespace

void draw_net_floor(const Pen& pen, const Rink& rink, double end) {
    const Area floor{0, -post_offset, net_depth, 2 * post_offset};
    in_net(pen.at({0.12, 0.16}), rink, end).box(floor.grown(0.06), faded(palette::shade, 0.16), 0.2);
    in_net(pen, rink, end).box(floor, faded(palette::shade, 0.3));
}

void draw_target(const Pen& pen, const Rink& rink, double end, Color color) {
    const Pen net = in_net(pen, rink, end);
    net.glow({net_depth / 2, 0}, {2.8, 2.8}, faded(color, 0.6));
    for (int arrow = 0; arrow < 3; ++arrow) {
        const double tip = -2.5 - 1.1 * arrow;
        net.path({{tip - 0.75, -0.9}, {tip, 0}, {tip - 0.75, 0.9}}, 0.32, faded(color, 0.5 - 0.12 * arrow));
    }
}

void draw_net(const Pen& pen, const Rink& rink, double end, double bulge) {
    const Pen net = in_net(pen, rink, end);
    if (!net.sees({}, 2)) return;
    constexpr Color twine{255, 255, 255, 200};
    constexpr double side = post_offset;
    const auto sag = [&](double x, double y) {
        return Vec2{x + bulge * x / net_depth * (1 - square(y / side)), y};
    };
    for (int cord = -5; cord <= 5; ++cord)
        net.line({0, cord * side / 6}, sag(net_depth, cord * side / 6), 0.02, twine);
    for (int cord = 1; cord <= 7; ++cord) {
        const double x = net_depth * cord / 7;
        net.path({sag(x, -side), sag(x, -side / 2), sag(x, 0), sag(x, side / 2), sag(x, side)}, 0.02, twine);
    }
    constexpr double bend = 0.14;
    const std::array<Vec2, 6> base{{{0, -side},
                                    {net_depth - bend, -side},
                                    {net_depth, bend - side},
                                    {net_depth, side - bend},
                                    {net_depth - bend, side},
                                    {0, side}}};
    net.path(base, 0.14, faded(palette::shade, 0.6));
    net.path(base, 0.09, palette::white);
    net.path({{0, -side}, {0.42, 0.16 - side}, {0.42, side - 0.16}, {0, side}}, 0.045, frame_red);
    net.line({0, -side}, {0, side}, 0.09, frame_red);
    for (const double y : {-side, side}) net.disc({0, y}, 0.075, rgb(0xA80F20));
}

void draw_goal_light(const Pen& pen, Vec2 lamp, double lit, double angle) {
    constexpr Color red = rgb(0xFF2A2A);
    pen.glow(lamp, {9, 9}, faded(red, 0.55 * lit));
    if (lit > 0) {
        for (const double side : {-1.0, 1.0}) {
            pen.streak(lamp, lamp + direction(angle) * (11 * side), 0.5, 9, faded(red, 0.75 * lit),
                       faded(red, 0));
        }
    }
    pen.disc(lamp, 0.32, palette::ink);
    pen.disc(lamp, 0.24, mixed(rgb(0x6E1620), rgb(0xFF5A4A), lit));
    pen.disc(lamp, 0.11, mixed(rgb(0x93303A), palette::white, lit));
}

}  // namespace bankshot
