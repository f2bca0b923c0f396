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
        if (!is_camper(skater) || !seat_color(scene, slot)) continue;
        const double end = world.attacking_end(team_of(slot));
        const double out = end > 0 ? pi : 0;
        pen.arc(scene.rules.rink.goal_centre(end), camp_clear_radius(scene.rules.rink), out - pi / 2,
                out + pi / 2, 0.14, faded(palette::mint, 0.8));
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
    if (is_camper(skater)) return own ? "NO STICK: SKATE BACK OUT" : "NO STICK";
    if (!own) return {};
    return skater.camp_ticks > camp_warning_ticks ? "NO CAMPING: MOVE AWAY" : draw_caption(world, slot);
}

}  // namespace bankshot
