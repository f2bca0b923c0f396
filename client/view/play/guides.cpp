#include "client/view/play/guides.hpp"

#include "client/view/paint/easing.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"

namespace bankshot {
namespace {

bool aims_at_net(const Scene& scene, Slot slot) {
    constexpr double near_net = 4;
    const Vec2 from = scene.world.puck.position;
    const Vec2 to_goal = scene.rules.rink.goal_centre(scene.world.attacking_end(team_of(slot))) - from;
    const Vec2 way = unit(scene.world.skaters[slot].input.aim() - from);
    return dot(way, to_goal) > 0 && std::abs(cross(way, to_goal)) < near_net &&
           length(to_goal) < scene.rules.rink.goal_line();
}

void draw_bank(const Pen& pen, const PuckPlan& plan, double weight, double seconds) {
    if (!plan.bank_contact) return;
    constexpr double dash = 0.42;
    const Color color = faded(palette::crimson, weight);
    const Vec2 from = plan.launch.position;
    const Vec2 contact = *plan.bank_contact;
    const double width = 0.03 + 0.09 * weight;
    pen.dashes(from, contact, dash, seconds * 3, width, color);
    pen.dashes(contact, plan.target, dash, seconds * 3 - distance(from, contact), width, color);
    pen.disc(contact, 0.2 * weight, color);
    pen.ring(plan.target, 0.36, width * 0.7, color);
    pen.disc(plan.target, 0.1, color);
}

// Dots along the line of aim, which swell with the height of a lifted puck.
void draw_aim(const Pen& pen, const Scene& scene, const Guide& guide) {
    const Puck& launch = guide.shot.launch;
    const Vec2 way = unit(scene.world.skaters[guide.slot].input.aim() - launch.position);
    const int dots = 7 + static_cast<int>(14 * shot_power(scene.world.skaters[guide.slot], scene.rules));
    for (int dot = 1; dot <= dots; ++dot) {
        const Vec2 at = launch.position + way * (0.25 + 0.55 * dot);
        if (gap_to_boards(scene.rules.rink, at) < 0) break;
        const double share = static_cast<double>(dot) / dots;
        pen.disc(at, 0.07 + (guide.lifting ? 0.12 * share : 0), faded(palette::shade, 0.75 - 0.55 * share));
    }
}

void draw_brackets(const Pen& pen, Vec2 centre, double radius, double turn, Color color) {
    for (int quarter = 0; quarter < 4; ++quarter) {
        const double angle = turn + quarter * pi / 2;
        pen.arc(centre, radius, angle + 0.3, angle + pi / 2 - 0.3, 0.12, color);
    }
}

// A clock runs round him while he looks at where the puck was; then his gaze snaps to where it is.
void draw_reread(const Pen& pen, const Scene& scene, Team team) {
    const Goalie& goalie = scene.world.goalies[team];
    const double delay = scene.rules.goalie_skill[team].reaction_seconds + scene.rules.goalie.reread_seconds;
    const double waited = 1 - ramp(to_seconds(goalie.react_ticks), 0, delay);
    const bool read = goalie.react_ticks == 0;
    pen.disc(goalie.position, 1.15, faded(palette::crimson, 0.16));
    pen.arc(goalie.position, 1.15, -pi / 2, -pi / 2 + 2 * pi * waited, 0.13, palette::crimson);
    const Vec2 gaze = read ? scene.world.puck.position : goalie.seen;
    pen.streak(goalie.position, gaze, 0.3, 2, faded(palette::crimson, read ? 0.5 : 0.25),
               faded(palette::crimson, 0.04));
    if (goalie.committed) pen.ring(goalie.read, goalie_radius, 0.05, palette::crimson);
}

// A lean of a few pixels is lost from afar, so arrows beside the goalie repeat it.
void draw_lean(const Pen& pen, const Scene& scene, Team team) {
    const Goalie& goalie = scene.world.goalies[team];
    if (!scene.rules.has_goalie(team) || goalie.lean == 0) return;
    const Pen beside = pen.at(goalie.position, sign_of(goalie.lean) * pi / 2);
    const double strength = std::abs(goalie.lean);
    for (const double tip : {0.8 + 0.6 * strength, 0.8 + 1.1 * strength}) {
        const std::array<Vec2, 3> arrow{{{tip - 0.35, -0.42}, {tip, 0}, {tip - 0.35, 0.42}}};
        beside.path(arrow, 0.28, faded(palette::white, strength));
        beside.path(arrow, 0.17, faded(team_shade(scene.kits, team), strength));
    }
}

void draw_meter(const Pen& pen, Vec2 centre, double from, double to, double share, Color color) {
    constexpr double radius = 1.3;
    pen.arc(centre, radius, from, to, 0.22, faded(palette::ink, 0.55));
    pen.arc(centre, radius, from, from + (to - from) * share, 0.15, color);
}

}  // namespace

std::string_view Guide::caption() const {
    const bool shooting = likely.flight == Flight::Shot;
    if (banking && !likely.bank_contact) return shooting ? "NO BANK SHOT FROM HERE" : "NO BANK PASS TO THERE";
    if (banking) return shooting ? "BANK SHOT" : "BANK PASS";
    if (lifting) return shooting ? "HIGH SHOT" : "SAUCER PASS";
    return {};
}

std::optional<Guide> guide_for(const Scene& scene) {
    const auto slot = scene.world.possession.carrier;
    if (!slot || !seat_color(scene, *slot)) return std::nullopt;
    const Skater& skater = scene.world.skaters[*slot];
    const Swing& swing = scene.world.possession.swing;
    const Input& controls = swing.ticks > 0 ? swing.controls : skater.input;
    Guide guide{.slot = *slot,
                .shot = plan_shot(scene.world, scene.rules, *slot, controls),
                .pass = plan_pass(scene.world, scene.rules, *slot, controls),
                .banking = controls.holds(Button::Bank),
                .lifting = scene.rules.puck.aerial && controls.holds(Button::Lift)};
    const bool shoots = swing.ticks > 0 ? swing.shot : skater.wind_up_ticks > 0 || aims_at_net(scene, *slot);
    guide.likely = shoots ? guide.shot : guide.pass;
    return guide;
}

bool shows_reread(const Scene& scene, Team team) {
    const World& world = scene.world;
    return scene.rules.has_goalie(team) && world.goalies[team].rereading &&
           world.possession.flight == Flight::Shot && world.possession.team != team &&
           world.puck.velocity.x * world.defending_end(team) > 0;
}

void draw_guides(const Pen& pen, const Scene& scene, double seconds) {
    if (scene.marker) {
        const auto [place, radius, next] = *scene.marker;
        if (next) {
            pen.dashes(place, *next, 0.42, seconds * 2, 0.12, palette::mint);
            pen.ring(*next, radius, 0.06, palette::mint);
        }
        // A target in the net's mouth is a few pixels wide, so it throws its light out on to the ice.
        const bool target = radius < 1;
        const Vec2 beam{std::copysign(4.0, -place.x), 0};
        if (target)
            pen.streak(place, place + beam, 2 * radius, 4 * radius, palette::mint, faded(palette::mint, 0));
        pen.disc(place, radius, faded(palette::mint, target ? 0.9 : 0.2));
        draw_brackets(pen, place, radius, seconds, palette::mint);
    }
    if (scene.followed)
        draw_brackets(pen, scene.world.skaters[*scene.followed].position, 1.12, 0, palette::shade);
    for (const Team team : both_teams) {
        if (shows_reread(scene, team)) draw_reread(pen, scene, team);
        draw_lean(pen, scene, team);
    }
    const auto guide = guide_for(scene);
    if (!guide) return;
    const bool winding_up = scene.world.skaters[guide->slot].wind_up_ticks > 0;
    if (guide->pass.receiver && !winding_up) {
        draw_brackets(pen, scene.world.skaters[*guide->pass.receiver].position, 1.12, seconds * 1.5,
                      palette::mint);
    }
    if (!winding_up)
        draw_bank(pen, guide->likely.flight == Flight::Shot ? guide->pass : guide->shot, 0.3, seconds);
    draw_bank(pen, guide->likely, 1, seconds);
    if (!guide->likely.bank_contact) draw_aim(pen, scene, *guide);
}

void draw_puck_path(const Pen& pen, Pen::Points path) {
    // Piece by piece, because a mitre at a sharp bounce would be a spike.
    for (const auto& [width, color] : {std::pair{0.2, palette::ink}, std::pair{0.12, palette::puck}}) {
        for (std::size_t index = 1; index < path.size(); ++index) {
            if (path[index - 1] != path[index]) pen.capsule(path[index - 1], path[index], width, color);
        }
    }
}

void draw_meters(const Pen& pen, const Scene& scene) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& skater = scene.world.skaters[slot];
        if (!skater.on_ice) continue;
        if (const double power = shot_power(skater, scene.rules); power > 0) {
            draw_meter(pen, skater.position, 0.85, -0.85, power, mixed(palette::gold, rgb(0xFF3B1F), power));
        }
        if (skater.stamina < 1 && seat_color(scene, slot)) {
            draw_meter(pen, skater.position, pi - 0.85, pi + 0.85, skater.stamina,
                       skater.winded ? rgb(0xFF6B6B) : rgb(0x4FE3C1));
        }
    }
}

}  // namespace bankshot
