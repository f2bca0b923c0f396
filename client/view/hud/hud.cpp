#include "client/view/hud/hud.hpp"

#include "client/view/hud/labels.hpp"
#include "client/view/hud/layout.hpp"
#include "client/view/hud/minimap.hpp"
#include "client/view/hud/net_graph.hpp"
#include "client/view/hud/scoreboard.hpp"
#include "client/view/paint/easing.hpp"
#include "client/view/scene/upright.hpp"

namespace bankshot {
namespace {

constexpr double slide_seconds = 0.3;
constexpr double warm_up_banner_seconds = 3;  // people skate in a warm-up, and the scoreboard says it too

}  // namespace

void Hud::update(const Scene& scene, const Camera& camera, const ViewOptions& options, Vec2 window_size,
                 double seconds) {
    const auto banner = banner_for(scene, is_upright(window_size));
    const bool same = banner && banner_ && banner->title == banner_->title;
    banner_seconds_ = same ? banner_seconds_ + seconds : 0;
    banner_ = banner;

    const HudLayout layout{window_size, options.pixels_per_point};
    const auto under_map = [&](Vec2 position) {
        return layout.minimap.grown(24).contains(camera.pixel_of(position) / layout.pixels_per_point);
    };
    const bool in_the_way =
        under_map(scene.world.puck.position) || std::ranges::any_of(scene.own_slots, [&](Slot slot) {
            return under_map(scene.world.skaters[slot].position);
        });
    approach(map_opacity_, in_the_way ? 0.25 : 1.0, seconds, 0.12);
}

void Hud::draw(Batch& batch, const Scene& scene, const Camera& camera, const Effects& effects,
               const ViewOptions& options) const {
    const Vec2 window_size = batch.canvas().size();
    const HudLayout layout{window_size, options.pixels_per_point};
    const Pen pen{batch, {}, layout.pixels_per_point};
    const MatchState& match = scene.world.match;
    std::vector<Area> taken;
    if (options.scoreboard) {
        taken.push_back(draw_scoreboard(pen, layout.scoreboard, scene));
        const bool stale = match.phase == Phase::WarmUp && match.phase_ticks == 0 && !match.paused &&
                           banner_seconds_ > warm_up_banner_seconds;
        if (banner_ && !stale) {
            taken.push_back(
                draw_banner(pen, layout.banner, *banner_,
                            options.reduced_motion ? 1 : ramp(banner_seconds_, 0, slide_seconds)));
        }
    }
    if (options.minimap && !camera.shows_whole_rink()) {
        const Vec2 from = camera.rink_point({});
        const Vec2 to = camera.rink_point(window_size);
        const Area in_view{std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x),
                           std::abs(to.y - from.y)};
        draw_minimap(pen, taken.emplace_back(layout.minimap), scene, in_view, camera.angle(), map_opacity_);
    }
    if (scene.net != nullptr) {
        if (options.net_graph)
            draw_net_graph(pen, taken.emplace_back(layout.net_graph), *scene.net, scene.transport);
        const std::string warning = connection_warning(*scene.net);
        if (!warning.empty()) draw_warning(pen, taken.emplace_back(layout.warning), warning);
    }
    for (const auto& card : {options.card, options.thumbs}) {
        if (!card) continue;
        const double points = 1 / layout.pixels_per_point;
        taken.push_back({card->x * points, card->y * points, card->width * points, card->height * points});
    }
    draw_labels(pen, layout, camera, scene, effects, options, std::move(taken));
}

}  // namespace bankshot
