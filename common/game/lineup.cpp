#include "common/game/lineup.hpp"

#include "common/game/goalie.hpp"

namespace bankshot {
namespace {

// Metres back from the centre spot and across: centre, wings, defence.
constexpr std::array<Vec2, max_team_size> faceoff_places{
    {{2.2, 0}, {3.5, -5.5}, {6, 4.5}, {10, -3}, {11, 6.5}}};

Skater standing_at(Vec2 place, double attacking_end, const Input& input) {
    // The far team's line-up is this one turned half round, so neither has the better of it.
    return {.on_ice = true,
            .position = place * -attacking_end,
            .facing = attacking_end > 0 ? 0 : pi,
            .input = input};
}

}  // namespace

void send_on(World& world, const Rules& rules, Slot slot) {
    if (world.skaters[slot].on_ice) return;
    const std::size_t place = slot % max_team_size;
    const double end = world.attacking_end(team_of(slot));
    world.skaters[slot] = standing_at(faceoff_places[place], end, {});
    // In play he comes over the boards from the bench, not out of thin air in someone's way.
    if (world.match.phase == Phase::Live) {
        world.skaters[slot].position = {-end * (3 + static_cast<double>(place)), 1 - rules.rink.half_width};
    }
}

void take_off(World& world, Slot slot) {
    world.skaters[slot] = {};
    if (world.possession.carrier == slot) world.possession.carrier.reset();
    if (world.possession.receiver == slot) world.possession.receiver.reset();
}

void line_up(World& world, const Rules& rules) {
    world.puck = {};
    world.possession = {};
    for (const Team team : both_teams) {
        set_goalie(world, rules, team);
        std::size_t place = 0;
        for (const Slot slot : slots_of(team)) {
            Skater& skater = world.skaters[slot];
            // He keeps his input, so that a button held through the stoppage is not a new press.
            if (skater.on_ice)
                skater = standing_at(faceoff_places[place++], world.attacking_end(team), skater.input);
        }
    }
}

}  // namespace bankshot
