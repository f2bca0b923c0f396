#include "client/view/play/poses.hpp"

#include "client/view/paint/easing.hpp"
#include "common/game/checking.hpp"
#include "common/game/goalie.hpp"

namespace bankshot {
namespace {

void move_limbs(SkaterPose& pose, const Scene& scene, Slot slot, double seconds) {
    const MatchState& match = scene.world.match;
    const Skater& skater = scene.world.skaters[slot];
    const double speed = length(skater.velocity);
    pose.skid = skid_of(skater);
    approach(pose.effort, length(skater.input.steer()) * ramp(speed, 0, 1.5) * (1 - pose.skid), seconds,
             0.12);
    pose.stride = wrap_angle(pose.stride + seconds * (4.5 + 0.5 * speed));

    const double wound = ramp(to_seconds(skater.wind_up_ticks), 0, scene.rules.stick.slap_seconds);
    const Possession& possession = scene.world.possession;
    if (possession.carrier == slot && possession.swing.ticks > 0) {
        // The puck leaves some ticks after the press. The stick moves at once, so the press feels answered.
        const bool drawing_back = 2 * possession.swing.ticks > swing_ticks;
        approach(pose.twist, drawing_back ? std::max(pose.twist, possession.swing.shot ? 0.9 : 0.55) : 0.0,
                 seconds, 0.015);
    } else {
        approach(pose.twist, 1.5 * std::sqrt(wound), seconds, wound > 0 ? 0.04 : 0.16);
    }
    const bool poking = is_poking(skater, scene.rules);
    approach(pose.poke, poking ? 1.0 : 0.0, seconds, poking ? 0.02 : 0.1);
    const bool scored = match.phase == Phase::Celebration && match.last_goal.team == team_of(slot);
    approach(pose.joy, scored ? 1.0 : 0.0, seconds, 0.15);
}

// The body that let the puck go. The actor's slot may have moved on to the receiver already.
Slot body_at(const World& world, const Event& release) {
    Slot nearest = *release.actor;
    const auto gap = [&](Slot slot) { return distance(world.skaters[slot].position, release.position); };
    for (const Slot slot : slots_of(team_of(nearest))) {
        if (world.skaters[slot].on_ice && gap(slot) < gap(nearest)) nearest = slot;
    }
    return world.body_of(nearest);
}

}  // namespace

double skid_of(const Skater& skater) {
    return ramp(-dot(skater.input.steer(), skater.velocity), 1.5, 6);
}

void Poses::update(const Scene& scene, double seconds) {
    for (Slot slot = 0; slot < slot_count; ++slot)
        move_limbs(skaters[scene.world.body_of(slot)], scene, slot, seconds);
    for (const Team team : both_teams) {
        const Goalie& goalie = scene.world.goalies[team];
        const bool down = goalie.committed || goalie.save_ticks > 0 || goalie.hold_ticks > 0;
        approach(goalies[team].down, down ? 1.0 : 0.0, seconds, down ? 0.04 : 0.22);
        approach(goalies[team].reach, 0.0, seconds, 0.45);
    }
    for (const Event& event : scene.events) {
        if (event.actor && event.kind == EventKind::Shot) skaters[body_at(scene.world, event)].twist = -1.1;
        if (event.actor && event.kind == EventKind::Pass) skaters[body_at(scene.world, event)].twist = -0.55;
        if (event.kind == EventKind::Save || event.kind == EventKind::Pads) {
            const Vec2 to_puck = event.position - scene.world.goalies[event.team].position;
            goalies[event.team] = {
                .down = 1,
                .reach = sign_of(cross(goalie_facing(scene.world, scene.rules, event.team), to_puck))};
        }
    }
}

}  // namespace bankshot
