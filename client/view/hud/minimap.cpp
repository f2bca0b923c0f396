#include "client/view/hud/minimap.hpp"

#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"

namespace bankshot {

void draw_minimap(const Pen& pen, const Area& area, const Scene& scene, const Area& rink_in_view,
                  double angle, double opacity) {
    const Rink& rink = scene.rules.rink;
    const Area ice{-rink.half_length, -rink.half_width, 2 * rink.half_length, 2 * rink.half_width};
    const Area frame = ice.grown(0.5);
    const Pen map = pen.at(area.centre(), angle,
                           std::min(std::max(area.width, area.height) / frame.width,
                                    std::min(area.width, area.height) / frame.height));
    const auto dim = [&](Color color, double share = 1) { return faded(color, share * opacity); };
    map.box(frame, dim(rgb(0x6C82A8)), rink.corner_radius + 0.5);
    map.box(ice, dim(rgb(0x14213A)), rink.corner_radius);

    const Vec2 low{std::max(rink_in_view.x, ice.x), std::max(rink_in_view.y, ice.y)};
    const Vec2 high{std::min(rink_in_view.right(), ice.right()),
                    std::min(rink_in_view.bottom(), ice.bottom())};
    map.box({low.x, low.y, high.x - low.x, high.y - low.y}, dim(palette::white, 0.11),
            rink.corner_radius * 0.75);

    map.line({0, ice.y}, {0, ice.bottom()}, 0.4, dim(palette::red_line, 0.7));
    map.ring({}, rink.circle_radius(), 0.3, dim(palette::blue_line, 0.6));
    for (const double end : {-1.0, 1.0}) {
        map.line({end * rink.blue_line(), ice.y}, {end * rink.blue_line(), ice.bottom()}, 0.4,
                 dim(palette::blue_line, 0.8));
        const Vec2 goal = rink.goal_centre(end) + Vec2{end * 0.6, 0};
        map.capsule(goal - Vec2{0, 1.3}, goal + Vec2{0, 1.3}, 1.2,
                    dim(team_tint(scene.kits, scene.world.defender_of(end))));
    }
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& skater = scene.world.skaters[slot];
        if (!skater.on_ice) continue;
        const Team team = team_of(slot);
        if (const auto seat = seat_color(scene, slot))
            fill_emblem(map, team, skater.position, rink.along(1.8), *seat);
        fill_emblem(map, team, skater.position, rink.along(1.15), dim(team_tint(scene.kits, team)));
    }
    map.disc(scene.world.puck.position, rink.along(1.05), dim(palette::white));
    map.disc(scene.world.puck.position, rink.along(0.8), dim(palette::puck));
}

}  // namespace bankshot
