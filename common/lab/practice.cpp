#include "common/lab/practice.hpp"

#include "common/game/goalie.hpp"
#include "common/game/possession.hpp"
#include "common/game/world_fields.hpp"

namespace bankshot {

World practice_world(const Rules& rules, const Puck& puck, std::uint32_t seed) {
    World world{.seed = seed, .match = {.phase = Phase::Live}, .puck = puck};
    for (const Team team : both_teams) set_goalie(world, rules, team);
    round_to_wire(world);
    return world;
}

void add_shooter(World& world, const Rules& rules) {
    world.skaters[lab_shooter] = {.on_ice = true,
                                  .position = world.puck.position - Vec2{rules.stick.carry_reach, 0}};
    note_touch(world.possession, lab_shooter);
    world.possession.carrier = lab_shooter;
}

}  // namespace bankshot
