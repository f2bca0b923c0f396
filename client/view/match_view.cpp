#include "client/view/match_view.hpp"

#include "client/view/hud/hud.hpp"
#include "client/view/paint/easing.hpp"
#include "client/view/play/effects.hpp"
#include "client/view/play/figures.hpp"
#include "client/view/play/guides.hpp"
#include "client/view/play/rule_clocks.hpp"
#include "client/view/rink/arena.hpp"
#include "client/view/rink/ice.hpp"
#include "client/view/rink/nets.hpp"
#include "client/view/scene/camera.hpp"
#include "client/view/scene/crowd.hpp"
#include "client/view/scene/teams.hpp"
#include "client/view/sound/soundtrack.hpp"

namespace bankshot {
namespace {

constexpr double longest_frame_seconds = 0.25;
constexpr std::array ends{-1.0, 1.0};

}  // namespace

struct MatchView::Parts {
    Scene scene;
    NetReport net;
    World confirmed;
    ViewOptions options;

    Camera camera;
    Poses poses;
    Effects effects;
    Crowd crowd;
    Hud hud;
    Soundtrack soundtrack;

    Batch batch;
    std::optional<Arena> arena;

    std::unique_ptr<Texture> fans;

    // For all that moves only to catch the eye.
    [[nodiscard]] double show_seconds() const { return options.reduced_motion ? 0 : effects.now(); }

    void draw_rink(const Pen& pen) {
        const Rink& rink = scene.rules.rink;
        const PerTeam<Color> colors{team_color(scene.kits, Team::Home), team_color(scene.kits, Team::Away)};
        if (!arena || !arena->is_for(rink, colors)) arena.emplace(rink, colors);
        draw_ice(pen, camera, scene);
        effects.draw_marks(pen);
        arena->draw(pen, *fans, camera, crowd.cheer, show_seconds());
        const MatchState& match = scene.world.match;
        for (const double end : ends) {
            const bool scored_here =
                match.phase == Phase::Celebration && scene.world.attacking_end(match.last_goal.team) == end;
            draw_goal_light(pen, camera.raised({end * (rink.half_length + 0.9), 0}, 1.5),
                            scored_here ? ramp(to_seconds(match.phase_ticks), 0, 0.6) : 0,
                            pi / 2 + 5 * show_seconds());
            const Team attackers = opponent(scene.world.defender_of(end));
            if (own_slot_on(scene, attackers) && !options.backdrop)
                draw_target(pen, rink, end, team_color(scene.kits, attackers));
            draw_net_floor(pen, rink, end);
        }
    }

    void draw_play(const Pen& pen) const {
        const World& world = scene.world;
        const bool over_nets = world.puck.height > crossbar_height;
        draw_footings(pen, scene);
        if (!options.backdrop) draw_guides(pen, scene, show_seconds());
        if (!options.backdrop) draw_rule_clocks(pen, scene);
        draw_puck_path(pen, scene.puck_path);
        effects.draw_trail(pen);
        draw_skaters(pen, scene, poses);
        draw_goalies(pen, scene, poses);
        draw_own_markers(pen, scene);
        effects.draw_switches(pen, scene);
        if (!over_nets && !world.puck_frozen()) draw_puck(pen, world.puck, camera.puck_size());
        for (const double end : ends) draw_net(pen, scene.rules.rink, end, effects.bulge(end));
        if (over_nets) draw_puck(pen, world.puck, camera.puck_size());
        effects.draw_spray(pen);
        if (!options.backdrop) draw_meters(pen, scene);
        if (options.net_graph && scene.confirmed != nullptr) draw_ghosts(pen, *scene.confirmed, scene.rules);
    }
};

MatchView::MatchView() : parts_{std::make_unique<Parts>()} {}
MatchView::~MatchView() = default;

void MatchView::update(const Scene& scene, const ViewOptions& options, Vec2 window_size, double seconds) {
    Parts& parts = *parts_;
    parts.scene = scene;
    if (scene.net != nullptr) parts.scene.net = &(parts.net = *scene.net);
    if (scene.confirmed != nullptr) parts.scene.confirmed = &(parts.confirmed = *scene.confirmed);
    parts.options = options;

    seconds = std::clamp(seconds, 0.0, longest_frame_seconds);
    const double play_seconds = scene.world.match.paused ? 0 : seconds * options.speed;
    if (scene.cut) parts.effects = {};
    parts.camera.update(scene, options, window_size, seconds);
    parts.poses.update(scene, play_seconds);
    parts.effects.update(scene, parts.poses, options, play_seconds);
    parts.crowd.update(scene, play_seconds);
    parts.hud.update(scene, parts.camera, options, window_size, seconds);
}

void MatchView::draw(Canvas& canvas) {
    Parts& parts = *parts_;
    if (!parts.fans) parts.fans = canvas.upload(Arena::fan_image());
    parts.batch.begin(canvas);
    const Pen pen = parts.camera.pen(parts.batch);
    parts.draw_rink(pen);
    parts.draw_play(pen);
    if (!parts.options.backdrop)
        parts.hud.draw(parts.batch, parts.scene, parts.camera, parts.effects, parts.options);
    parts.batch.flush();
}

void MatchView::play(Audio& audio, const Volumes& volumes) {
    parts_->soundtrack.play(audio, volumes, parts_->scene, parts_->crowd, parts_->camera.centre(),
                            rightwards());
}

Vec2 MatchView::rink_point(Vec2 pixel) const {
    return parts_->camera.rink_point(pixel);
}

Vec2 MatchView::rightwards() const {
    return parts_->camera.on_rink({1, 0});
}

Vec2 MatchView::pixel_of(Vec2 rink_point) const {
    return parts_->camera.pixel_of(rink_point);
}

}  // namespace bankshot
