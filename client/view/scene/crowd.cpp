#include "client/view/scene/crowd.hpp"

#include "client/view/paint/easing.hpp"
#include "common/game/referee.hpp"

namespace bankshot {
namespace {

bool is_celebrating(const World& world, Team team) {
    if (world.match.phase == Phase::Final) return leader(world) == team;
    return world.match.phase == Phase::Celebration && world.match.last_goal.team == team;
}

double tension_of(const Scene& scene) {
    const World& world = scene.world;
    if (is_celebrating(world, Team::Home) || is_celebrating(world, Team::Away)) return 1;
    if (world.match.phase != Phase::Live) return 0;
    const Vec2 goal = scene.rules.rink.goal_centre(world.attacking_end(world.possession.team));
    return 0.1 + 0.5 * ramp(distance(world.puck.position, goal), scene.rules.rink.along(24), 4);
}

}  // namespace

void Crowd::update(const Scene& scene, double seconds) {
    const double tension = tension_of(scene);
    approach(excitement, tension, seconds, tension > excitement ? 0.5 : 1.6);
    for (const Team team : both_teams) {
        const bool celebrating = is_celebrating(scene.world, team);
        approach(cheer[team], celebrating ? 1.0 : 0.0, seconds, celebrating ? 0.2 : 0.9);
    }
    if (scene.world.match.phase != Phase::Live) return;
    for (const Event& event : scene.events) {
        if (event.kind == EventKind::Shot) excitement += (1 - excitement) * 0.15;
        if (event.kind == EventKind::Save || event.kind == EventKind::Hit)
            cheer[event.team] = std::max(cheer[event.team], 0.35);
    }
}

}  // namespace bankshot
