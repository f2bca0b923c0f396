#include "common/game/blend.hpp"

#include "common/game/follow.hpp"

namespace bankshot {

bool is_cut(const World& from, const World& to) {
    const bool lined_up = to.match.phase == Phase::Faceoff || to.match.phase == Phase::WarmUp;
    return lined_up && from.match.phase != to.match.phase;
}

World blend(const World& from, const World& to, double share) {
    if (is_cut(from, to)) return to;
    World picture = to;
    const bool fetched = from.match.dead_puck_ticks > 0 && to.match.dead_puck_ticks == 0;
    if (!fetched) {
        picture.puck.position = lerp(from.puck.position, to.puck.position, share);
        picture.puck.height = from.puck.height + (to.puck.height - from.puck.height) * share;
    }
    for (const Team team : both_teams) {
        picture.goalies[team].position = lerp(from.goalies[team].position, to.goalies[team].position, share);
        picture.goalies[team].seen = lerp(from.goalies[team].seen, to.goalies[team].seen, share);
        picture.goalies[team].lean += (from.goalies[team].lean - to.goalies[team].lean) * (1 - share);
    }
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& earlier = from.skaters[slot_of_body(from, to.body_of(slot))];
        Skater& skater = picture.skaters[slot];
        if (!earlier.on_ice || !skater.on_ice) continue;
        skater.position = lerp(earlier.position, skater.position, share);
        skater.velocity = lerp(earlier.velocity, skater.velocity, share);
        skater.facing = wrap_angle(earlier.facing + wrap_angle(skater.facing - earlier.facing) * share);
    }
    return picture;
}

}  // namespace bankshot
