#include "client/view/play/rule_clocks.hpp"

#include "client/view/paint/easing.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/faceoff.hpp"
#include "common/game/timers.hpp"

namespace bankshot {
namespace {

constexpr std::int32_t stall_warning_ticks = to_ticks(5);
constexpr std::int32_t camp_warning_ticks = camp_limit_ticks / 2;

// None while there is time enough.
std::optional<std::int32_t> stall_ticks_left(const World& world) {
    const std::int32_t left = stall_limit_ticks - world.possession.stall_ticks;
    return world.possession.carrier && left <= stall_warning_ticks ? std::optional{left} : std::nullopt;
}

void draw_countdown(const Pen& pen, Vec2 centre, double share_left) {
    constexpr double radius = 1.65;
    pen.ring(centre, radius, 0.16, faded(palette::crimson, 0.2));
    if (share_left > 0)
        pen.arc(centre, radius, -pi / 2, -pi / 2 + 2 * pi * share_left, 0.16, palette::crimson);
}

// The outer ring meets the inner one at the drop.
void draw_drop(const Pen& pen, const World& world, const Rink& rink) {
    constexpr double inner = 0.6;
    const std::int32_t to_drop = world.match.draw.ticks - draw_window_ticks;
    if (world.match.draw.ticks == 0 || to_drop > draw_set_ticks) return;
    const Color color = to_drop <= draw_window_ticks ? palette::mint : palette::crimson;
    pen.ring(world.puck.position, inner, 0.1, palette::ink);
    pen.ring(world.puck.position, inner + (rink.circle_radius() - inner) * ramp(to_drop, 0, draw_set_ticks),
             0.2, color);
}

// While the puck is in a team's own half, the whole of the other team's zone is closed to campers.
bool must_leave_zone(const Scene& scene, Team team) {
    const double end = scene.world.attacking_end(team);
    return is_camping_at(scene.world, scene.rules, team, {end * (scene.rules.rink.blue_line() + 0.01), 0});
}

// The line that a camper must cross, with arrows that point the way across it.
void draw_way_out(const Pen& pen, const Scene& scene, Team team) {
    const Rink& rink = scene.rules.rink;
    const double end = scene.world.attacking_end(team);
    const auto arrow = [&](Vec2 on_line, Vec2 way) {
        const Vec2 back = on_line - way * 1.1;
        const Vec2 side = quarter_turn(way) * 0.55;
        if (gap_to_boards(rink, on_line) > 0.8)
            pen.path({back + side, on_line - way * 0.5, back - side}, 0.2, palette::mint);
    };
    if (must_leave_zone(scene, team)) {
        const Vec2 foot{end * rink.blue_line(), rink.half_width};
        pen.line(foot, {foot.x, -foot.y}, 0.4, palette::mint);
        for (int step = -4; step <= 4; ++step) arrow({foot.x, foot.y * step / 5}, {-end, 0});
        return;
    }
    constexpr int steps = 96;
    const auto way = [](int step) { return direction(2 * pi * step / steps); };
    const auto point = [&](int step) { return rink.goal_centre(end) + way(step) * camp_clear_radius(rink); };
    for (int step = 0; step < steps; ++step) {
        if (gap_to_boards(rink, point(step)) < 0 || gap_to_boards(rink, point(step + 1)) < 0) continue;
        pen.capsule(point(step), point(step + 1), 0.22, palette::mint);
        if (step % 6 == 0) arrow(point(step), way(step));
    }
}

std::string draw_caption(const World& world, Slot slot) {
    if (world.match.draw.ticks == 0 || centre_of(world, team_of(slot)) != slot) return {};
    const auto timing = draw_timing(world.match.draw, team_of(slot));
    return !timing ? "PASS ONCE, AS THE RING CLOSES" : *timing < -draw_window_ticks ? "TOO EARLY" : "";
}

}  // namespace

void draw_rule_clocks(const Pen& pen, const Scene& scene) {
    const World& world = scene.world;
    draw_drop(pen, world, scene.rules.rink);
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& skater = world.skaters[slot];
        if (!skater.on_ice) continue;
        if (const auto left = stall_ticks_left(world); left && world.possession.carrier == slot) {
            draw_countdown(pen, skater.position, ramp(*left, 0, stall_warning_ticks));
        } else if (skater.camp_ticks > camp_warning_ticks) {
            draw_countdown(pen, skater.position,
                           ramp(skater.camp_ticks, camp_limit_ticks, camp_warning_ticks));
        }
        if (is_camper(skater) && seat_color(scene, slot)) draw_way_out(pen, scene, team_of(slot));
    }
}

std::string rule_caption(const Scene& scene, Slot slot) {
    const World& world = scene.world;
    const Skater& skater = world.skaters[slot];
    const bool own = seat_color(scene, slot).has_value();
    if (!skater.on_ice) return {};
    if (const auto left = stall_ticks_left(world); left && world.possession.carrier == slot)
        return (own ? "SHOOT, OR PASS IN THEIR HALF: " : "") +
               std::to_string((*left + ticks_per_second - 1) / ticks_per_second);
    if (!own) return is_camper(skater) ? "NO STICK" : "";
    if (is_camper(skater)) return "NO STICK: CROSS THE GREEN LINE";
    if (world.possession.forfeit_ticks > 0 && world.possession.team == team_of(slot))
        return "TOO SLOW: IT IS THEIR PUCK";
    if (skater.camp_ticks <= camp_warning_ticks) return draw_caption(world, slot);
    return must_leave_zone(scene, team_of(slot)) ? "NO CAMPING: LEAVE THEIR ZONE"
                                                 : "NO CAMPING: LEAVE THEIR NET";
}

}  // namespace bankshot
