#include "client/view/play/figures.hpp"

#include "client/view/paint/easing.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/goalie.hpp"
#include "common/game/timers.hpp"

// Figures are drawn in metres from their middle, looking along x, with y to their right.
namespace bankshot {
namespace {

constexpr double edge = 0.035;        // of the dark line round a figure
constexpr double figure_size = 1.14;  // a little larger than life, to be read from afar
constexpr double marker_radius = 0.92;
constexpr Vec2 shadow_fall{0.6, 0.8};
constexpr Color visor = rgb(0x7FD0F5);
constexpr Color stick_wood = rgb(0xC58F4A);

struct Outfit {
    Color jersey;
    Color dark;
    Color helmet;
    Color trim;
};

// Home wears white helmets and hooped sleeves; away, dark helmets and white shoulders.
Outfit outfit_of(const Kits& kits, Team team) {
    const Color dark = team_shade(kits, team);
    return {team_color(kits, team), dark,
            team == Team::Home ? palette::white : mixed(dark, palette::shade, 0.5), palette::white};
}

void draw_legs(const Pen& pen, const Outfit& kit, const SkaterPose& pose) {
    for (const double side : {-1.0, 1.0}) {
        const double swing = side * std::sin(pose.stride);
        const double push = std::max(swing, -0.25) * pose.effort;
        const Vec2 hip{-0.36, side * 0.12};
        const Vec2 foot{-0.66 - 0.24 * push, side * (0.19 + 0.3 * push)};
        const Vec2 toe = direction(side * (0.15 + 0.7 * push) + 1.2 * pose.skid);
        pen.line(foot - toe * 0.22, foot + toe * 0.1, 0.035, rgb(0x77869B));
        pen.capsule(foot - toe * 0.1, foot + toe * 0.06, 0.13, palette::ink);
        pen.line(hip, lerp(hip, foot, 0.9), 0.17, kit.jersey);
        pen.capsule(hip, lerp(hip, foot, 0.42), 0.26, kit.dark);
    }
}

void draw_sleeve(const Pen& pen, Team team, const Outfit& kit, Vec2 shoulder, Vec2 hand) {
    const Vec2 out{0.01, sign_of(shoulder.y) * 0.1};
    const Vec2 elbow = lerp(shoulder, hand, 0.55) + out;
    const std::array arm{shoulder, lerp(shoulder, hand, 0.25) + out * 0.8, elbow, hand};
    pen.path(arm, 0.17 + 2 * edge, kit.dark);
    pen.path(arm, 0.17, kit.jersey);
    if (team == Team::Home) pen.line(lerp(elbow, hand, 0.2), lerp(elbow, hand, 0.45), 0.17, kit.trim);
    pen.disc(hand, 0.09, kit.dark);
}

void draw_stick_and_arms(const Pen& pen, Team team, const Outfit& kit, const SkaterPose& pose,
                         bool with_stick) {
    const Vec2 butt = lerp(lerp({0.34, -0.26}, {0.5, -0.1}, pose.poke), {0.2, 0.4}, pose.joy);
    const Vec2 heel = lerp(lerp({0.62, 0.3}, {1.05, 0.1}, pose.poke), {0.75, 0.85}, pose.joy);
    const std::array blade{heel - unit(heel - butt) * 0.05, heel + Vec2{0.16, 0}, heel + Vec2{0.36, -0.12}};
    if (with_stick) {
        pen.line(butt - unit(heel - butt) * 0.32, heel, 0.085, rgb(0x4A3115));
        pen.line(butt - unit(heel - butt) * 0.3, heel, 0.045, stick_wood);
        pen.path(blade, 0.085, palette::ink);
    }
    draw_sleeve(pen, team, kit, {0, -0.36}, lerp(butt, {0.35, -0.65}, pose.joy));
    draw_sleeve(pen, team, kit, {0, 0.36}, lerp(butt, heel, 0.6 - 0.3 * std::max(pose.poke, pose.joy)));
}

void draw_torso(const Pen& pen, Team team, const Outfit& kit, std::string_view number) {
    constexpr std::array<Vec2, 14> back{{{0.15, -0.16},
                                         {0.15, 0.16},
                                         {0.12, 0.38},
                                         {0.04, 0.46},
                                         {-0.07, 0.46},
                                         {-0.15, 0.39},
                                         {-0.39, 0.21},
                                         {-0.42, 0.14},
                                         {-0.42, -0.14},
                                         {-0.39, -0.21},
                                         {-0.15, -0.39},
                                         {-0.07, -0.46},
                                         {0.04, -0.46},
                                         {0.12, -0.38}}};
    pen.loop(back, 2 * edge, kit.dark);
    pen.polygon(back, kit.jersey);
    if (team == Team::Away) {
        for (const double side : {-1.0, 1.0})
            pen.polygon({{0.15, side * 0.14},
                         {0.12, side * 0.38},
                         {0.04, side * 0.46},
                         {-0.07, side * 0.46},
                         {-0.02, side * 0.16}},
                        kit.trim);
    }
    pen.paint({-0.23, 0}, {0, 0.35}, {-0.35, 0}, number, Font::Bold, palette::white);
}

void draw_helmet(const Pen& pen, const Outfit& kit, Vec2 head) {
    pen.ellipse(head, {0.18 + edge, 0.16 + edge}, palette::ink);
    pen.ellipse(head, {0.18, 0.16}, mixed(kit.helmet, palette::shade, 0.3));
    pen.ellipse(head - Vec2{0.02, 0}, {0.14, 0.125}, kit.helmet);
    pen.arc(head, 0.17, -1, 1, 0.07, visor);
}

void draw_skater(const Pen& pen, const Scene& scene, Slot slot, const SkaterPose& pose) {
    const Skater& skater = scene.world.skaters[slot];
    const Team team = team_of(slot);
    const Outfit kit = outfit_of(scene.kits, team);
    const double reel = std::sin(skater.stagger_ticks * 0.35) * ramp(skater.stagger_ticks, 0, 25) * 0.8;
    const Pen body = pen.at(skater.position, skater.facing + reel, figure_size);
    const double roll = 0.11 * std::sin(pose.stride) * pose.effort;
    draw_legs(body, kit, pose);
    draw_stick_and_arms(body.at({}, pose.twist * 0.9 + roll * 0.4), team, kit, pose, !is_camper(skater));
    draw_torso(body.at({}, pose.twist * 0.5 + roll), team, kit, shirt_of(scene.numbers, slot));
    draw_helmet(body, kit, {0.13, 0});
}

void draw_pad(const Pen& pen, const Outfit& kit, Vec2 knee, Vec2 toe) {
    pen.capsule(knee, toe, 0.27 + 2 * edge, kit.dark);
    pen.capsule(knee, toe, 0.27, palette::white);
    pen.line(lerp(knee, toe, 0.6), lerp(knee, toe, 0.9), 0.27, kit.jersey);
}

// `lean` is towards his right. That pad goes down, and all of him above the knees shifts over it.
void draw_goalie(const Pen& feet, Team team, const Outfit& kit, const GoaliePose& pose, double lean,
                 bool covering) {
    for (const double side : {-1.0, 1.0}) {
        const double down = std::max(pose.down, lean * side);
        draw_pad(feet, kit, lerp({0.1, side * 0.17}, {0.36, side * 0.14}, down),
                 lerp({0.42, side * 0.24}, {0.18, side * 0.55}, down));
    }
    const Pen pen = feet.at({0, 0.26 * lean}, 0.45 * lean);
    const Vec2 blocker = lerp({0.24, -0.47}, {0.4, -0.64}, std::max(-pose.reach, 0.0));
    const Vec2 glove =
        covering ? Vec2{0.45, 0.05} : lerp({0.22, 0.48}, {0.42, 0.66}, std::max(pose.reach, 0.0));
    const std::array stick{blocker - Vec2{0.25, 0.14}, Vec2{0.6, -0.2}, Vec2{0.64, 0.26}};
    pen.path(stick, 0.12, rgb(0x4A3115));
    pen.path(stick, 0.07, stick_wood);
    draw_sleeve(pen, team, kit, {-0.14, -0.36}, blocker);
    draw_sleeve(pen, team, kit, {-0.14, 0.36}, glove);
    pen.capsule({-0.16, -0.24}, {-0.16, 0.24}, 0.5 + 2 * edge, kit.dark);
    pen.capsule({-0.16, -0.24}, {-0.16, 0.24}, 0.5, kit.jersey);

    const Pen board = pen.at(blocker, -0.3);
    board.box(Area{-0.15, -0.09, 0.3, 0.18}.grown(edge), kit.dark, 0.05);
    board.box({-0.15, -0.09, 0.3, 0.18}, palette::white);
    pen.disc(glove, 0.17 + edge, kit.dark);
    pen.disc(glove, 0.17, palette::white);
    pen.disc(glove + Vec2{0.03, 0}, 0.095, stick_wood);
    draw_helmet(pen, kit, {0.08 * pose.down - 0.02, 0});
}

void draw_body_shadow(const Pen& pen, Vec2 position, double radius) {
    pen.glow(position + shadow_fall * 0.3, {radius, radius}, faded(palette::shade, 0.7));
}

}  // namespace

void draw_footings(const Pen& pen, const Scene& scene) {
    for (const Team team : both_teams) {
        if (scene.rules.has_goalie(team)) draw_body_shadow(pen, scene.world.goalies[team].position, 1);
    }
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& skater = scene.world.skaters[slot];
        if (!skater.on_ice || !pen.sees(skater.position, 2)) continue;
        const Team team = team_of(slot);
        if (const auto seat = seat_color(scene, slot)) {
            fill_emblem(pen, team, skater.position, marker_radius, faded(*seat, 0.55));
        } else {
            outline_emblem(pen, team, skater.position, 0.78, 0.06, faded(team_color(scene.kits, team), 0.4));
        }
        draw_body_shadow(pen, skater.position, 0.88);
    }
    const Puck& puck = scene.world.puck;
    if (puck.height > 0) pen.line(puck.position, shadow_of(puck), 0.03, faded(palette::shade, 0.35));
    pen.disc(shadow_of(puck), drawn_puck_radius({}), faded(palette::shade, 0.5));
}

void draw_skaters(const Pen& pen, const Scene& scene, const Poses& poses) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& skater = scene.world.skaters[slot];
        if (skater.on_ice && pen.sees(skater.position, 2))
            draw_skater(pen, scene, slot, poses.skaters[scene.world.body_of(slot)]);
    }
}

void draw_goalies(const Pen& pen, const Scene& scene, const Poses& poses) {
    for (const Team team : both_teams) {
        const Goalie& goalie = scene.world.goalies[team];
        if (!scene.rules.has_goalie(team) || !pen.sees(goalie.position, 2)) continue;
        const Vec2 facing = goalie_facing(scene.world, scene.rules, team);
        draw_goalie(pen.at(goalie.position, std::atan2(facing.y, facing.x), figure_size), team,
                    outfit_of(scene.kits, team), poses.goalies[team], goalie.lean * sign_of(facing.x),
                    goalie.hold_ticks > 0);
    }
}

void draw_own_markers(const Pen& pen, const Scene& scene) {
    for (const Slot slot : scene.own_slots) {
        const Skater& skater = scene.world.skaters[slot];
        if (!skater.on_ice) continue;
        outline_emblem(pen, team_of(slot), skater.position, marker_radius, 0.24, palette::ink);
        outline_emblem(pen, team_of(slot), skater.position, marker_radius, 0.15, *seat_color(scene, slot));
    }
}

double drawn_puck_radius(const Puck& puck) {
    return 0.16 * (1 + 0.75 * std::min(puck.height, 2.0));
}

Vec2 shadow_of(const Puck& puck) {
    return puck.position + shadow_fall * (0.05 + 1.5 * puck.height);
}

void draw_puck(const Pen& rink_pen, const Puck& puck, double size) {
    const Pen pen = rink_pen.at(puck.position, 0, size);
    const double radius = drawn_puck_radius(puck);
    pen.glow({}, Vec2{1, 1} * (radius + 0.42), faded(palette::puck, 0.7));
    pen.disc({}, radius + 0.15, palette::white);
    pen.disc({}, radius + 0.1, palette::puck);
    pen.disc({}, radius, rgb(0x07090D));
    pen.ring({}, radius * 0.6, 0.02, rgb(0x4A5261));
}

void draw_ghosts(const Pen& pen, const World& confirmed, const Rules& rules) {
    for (const Skater& skater : confirmed.skaters) {
        if (!skater.on_ice) continue;
        pen.ring(skater.position, skater_radius, 0.06, ghost_color);
        pen.line(skater.position, skater.position + direction(skater.facing) * skater_radius, 0.06,
                 ghost_color);
    }
    for (const Team team : both_teams) {
        if (rules.has_goalie(team))
            pen.ring(confirmed.goalies[team].position, goalie_radius, 0.06, ghost_color);
    }
    pen.ring(confirmed.puck.position, 0.18, 0.06, ghost_color);
}

}  // namespace bankshot
