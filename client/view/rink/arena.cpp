#include "client/view/rink/arena.hpp"

#include "client/view/paint/easing.hpp"
#include "client/view/paint/palette.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

constexpr double board_height = 1.1;
constexpr double glass_height = 2.7;
constexpr double board_lean = 0.25;  // outwards, so that their face shows even from straight above
constexpr double rail_width = 0.2;
constexpr int rows = 7;
constexpr double first_row = 1.3;  // metres beyond the boards
constexpr double row_depth = 0.9;
constexpr double row_rise = 0.3;
constexpr Color night = rgb(0x090E1A);
constexpr std::size_t cell = 48;  // pixels of each of the fans' pictures

enum class Pose : std::uint8_t { Seated, Cheering, Head };

constexpr double row_height(int row) {
    return 1.2 + row_rise * row;
}

// The lamps are on the ice, so the stands fall away into darkness.
Color in_row(Color color, double row) {
    return mixed(color, night, 0.12 + 0.8 * std::pow(row / rows, 0.8));
}

double gap_to_limb(Vec2 point, Vec2 from, Vec2 to, double radius) {
    const double along = ramp(dot(point - from, to - from), 0, length_squared(to - from));
    return distance(point, lerp(from, to, along)) - radius;
}

// Negative inside a fan who looks along x. The picture spans -1 to 1.
double gap_to_fan(Pose pose, Vec2 point) {
    const Vec2 half{point.x, std::abs(point.y)};
    if (pose == Pose::Head) return length(point) - 0.85;
    const double shoulders = gap_to_limb(half, {-0.25, 0}, {-0.2, 0.36}, 0.34);
    const Vec2 hand = pose == Pose::Cheering ? Vec2{0.6, 0.78} : Vec2{0.45, 0.3};
    return std::min(shoulders, gap_to_limb(half, {-0.1, 0.52}, hand, 0.16));
}

Area picture_of(Pose pose) {
    return {static_cast<double>(cell * static_cast<std::size_t>(pose)), 0, cell, cell};
}

bool in_aisle(const Station& seat) {
    const bool straight = seat.outward.x == 0 || seat.outward.y == 0;
    if (!straight) return std::abs(std::abs(seat.outward.x) - std::abs(seat.outward.y)) < 0.07;
    return seat.outward.x == 0 && std::abs(std::remainder(seat.position.x - 7, 14)) < 0.7;
}

}  // namespace

Arena::Arena(const Rink& rink, PerTeam<Color> colors)
    : rink_{rink},
      colors_{colors},
      outline_{stations_round(rink, 0, 11, 1.15)},
      panes_{stations_round(rink, 0, 2.4, 1.7)} {
    constexpr std::array coats{rgb(0xE8ECF2), rgb(0x55627A), rgb(0x39445A), rgb(0xD9B44A), rgb(0x8793A8)};
    constexpr std::array hairs{rgb(0x4A3224), rgb(0x2A2226), rgb(0xC9A063),
                               rgb(0x8A5A3A), rgb(0xD8B99C), rgb(0xC5C9D2)};
    Dice dice{3, 0, 0};
    for (int row = 0; row < rows; ++row) {
        for (const Station& seat : stations_round(rink, first_row + row_depth * (row + 0.5), 0.74, 0.74)) {
            if (in_aisle(seat) || dice.chance(0.09)) continue;
            const Team team = dice.chance(0.5 - seat.position.x / rink.along(110)) ? Team::Home : Team::Away;
            const Color coat = dice.chance(0.6) ? colors[team] : coats[dice.bits() % coats.size()];
            fans_.push_back({.seat = seat.out(dice.between(-0.07, 0.07)),
                             .height = row_height(row),
                             .facing = std::atan2(-seat.outward.y, -seat.outward.x) + dice.normal(0.18),
                             .team = team,
                             .coat = in_row(coat, row + dice.between(0, 1)),
                             .hair = in_row(hairs[dice.bits() % hairs.size()], row * 0.8),
                             .rhythm = dice.uniform()});
        }
    }
}

Image Arena::fan_image() {
    Image image{3 * cell, cell};
    for (std::size_t y = 0; y < cell; ++y) {
        for (std::size_t x = 0; x < image.width; ++x) {
            const Vec2 point =
                Vec2{static_cast<double>(x % cell) + 0.5, static_cast<double>(y) + 0.5} * (2.0 / cell) -
                Vec2{1, 1};
            const double gap = gap_to_fan(static_cast<Pose>(x / cell), point);
            image.pixels.push_back(
                faded(mixed(rgb(0x888888), palette::white, ramp(gap, 0, -0.3)), ramp(gap, 0.05, -0.05)));
        }
    }
    return image;
}

void Arena::fill_between(const Pen& pen, const Camera& camera, Level inner, Level outer, Color near,
                         Color far) const {
    const auto at = [&](const Station& station, Level level) {
        return camera.raised(station.out(level.beyond), level.height);
    };
    const Station* before = &outline_.back();
    for (const Station& station : outline_) {
        if (pen.sees(at(station, inner), 12)) {
            pen.band(at(*before, inner), at(station, inner), at(*before, outer), at(station, outer), near,
                     far);
        }
        before = &station;
    }
}

void Arena::trace(const Pen& pen, const Camera& camera, Level level, double width, Color color) const {
    std::vector<Vec2> points;
    points.reserve(outline_.size());
    for (const Station& station : outline_)
        points.push_back(camera.raised(station.out(level.beyond), level.height));
    pen.loop(points, width, color);
}

void Arena::draw_stands(const Pen& pen, const Camera& camera) const {
    fill_between(pen, camera, {0, board_height}, {first_row, row_height(0)}, rgb(0x2A3852), rgb(0x141D30));
    for (int row = 0; row < rows; ++row) {
        const double front = first_row + row_depth * row;
        fill_between(pen, camera, {front, row_height(row)}, {front + row_depth, row_height(row + 1)},
                     in_row(rgb(0x33446A), row), in_row(rgb(0x18223A), row + 1));
    }
    trace(pen, camera, {first_row, row_height(0)}, 0.06, rgb(0x3F5480));
}

void Arena::draw_fans(const Pen& pen, const Texture& fans, const Camera& camera, PerTeam<double> cheer,
                      double seconds) const {
    for (const Fan& fan : fans_) {
        const Vec2 seat = camera.raised(fan.seat, fan.height);
        if (!pen.sees(seat, 0.7)) continue;
        const bool up = cheer[fan.team] > fan.rhythm;
        const double sway = std::sin(seconds * (up ? 9 : 0.9) + fan.rhythm * 200);
        const Pen body = pen.at(seat, fan.facing + 0.12 * sway, up ? 1.2 + 0.12 * sway : 1);
        body.sprite(fans, picture_of(up ? Pose::Cheering : Pose::Seated), {-0.47, -0.47, 0.94, 0.94},
                    up ? mixed(fan.coat, colors_[fan.team], 0.45) : fan.coat);
        body.sprite(fans, picture_of(Pose::Head), {-0.2, -0.17, 0.34, 0.34}, fan.hair);
    }
}

void Arena::draw_signs(const Pen& pen, const Camera& camera) const {
    constexpr std::array<std::string_view, 4> signs{"BANKSHOT", "TOP SHELF", "HAT TRICK", "FIVE HOLE"};
    constexpr std::array inks{palette::crimson, rgb(0x24519E), rgb(0x0E8F69), rgb(0x2B3448)};
    constexpr double spacing = 5.4;
    constexpr double em = 0.66;
    const auto per_half =
        static_cast<int>(std::lround((rink_.half_length - rink_.corner_radius) / spacing - 0.1));
    std::size_t sign = 0;
    for (const double side : {-1.0, 1.0}) {
        for (int place = -per_half; place < per_half; ++place, ++sign) {
            const Vec2 foot{(place + 0.5) * spacing, side * (rink_.half_width + 0.1)};
            const Vec2 top =
                camera.raised({foot.x, side * (rink_.half_width + board_lean - 0.04)}, board_height);
            const Vec2 middle = lerp(foot, top, 0.5);
            const Vec2 down{0, std::min(std::abs(top.y - foot.y) * 0.9, em)};
            pen.paint(middle, {em, 0}, down, signs[sign % signs.size()], Font::Headline,
                      inks[sign % inks.size()]);
        }
    }
}

void Arena::draw_boards(const Pen& pen, const Camera& camera) const {
    constexpr Level top{board_lean, board_height};
    constexpr Level glass_foot{top.beyond + rail_width, board_height};
    constexpr Level glass_top{glass_foot.beyond, glass_height};
    fill_between(pen, camera, {-0.55, 0}, {0, 0}, faded(palette::shade, 0), faded(palette::shade, 0.2));
    fill_between(pen, camera, {0, 0}, top, rgb(0xC9D4E2), rgb(0xFAFCFF));
    draw_signs(pen, camera);
    trace(pen, camera, {0.04, 0.06}, 0.12, rgb(0xF2BF3A));

    fill_between(pen, camera, glass_foot, glass_top, faded(rgb(0xA8DCFF), 0.3), faded(rgb(0xA8DCFF), 0.08));
    for (const Station& pane : panes_) {
        const Vec2 foot = pane.out(glass_foot.beyond);
        if (pen.sees(foot, 3))
            pen.line(camera.raised(foot, board_height), camera.raised(foot, glass_height), 0.05,
                     faded(rgb(0xD5EEFF), 0.5));
    }
    trace(pen, camera, glass_top, 0.04, faded(rgb(0xD5EEFF), 0.55));
    trace(pen, camera, {top.beyond + rail_width / 2, board_height}, rail_width + 0.08, rgb(0x24519E));
}

void Arena::draw(const Pen& pen, const Texture& fans, const Camera& camera, PerTeam<double> cheer,
                 double seconds) const {
    draw_stands(pen, camera);
    draw_fans(pen, fans, camera, cheer, seconds);
    draw_boards(pen, camera);
}

}  // namespace bankshot
