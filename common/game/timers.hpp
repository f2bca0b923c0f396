#pragma once

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// Two timers that keep a match moving with no whistle. A room can turn both off.
//
// The puck clock runs while a team has the puck. It restarts when the other team gets it, when the puck
// reaches their goalie, or when a pass finds a teammate in their half. If it runs out, the carrier loses the
// puck, and that team cannot touch it until the other has.
//
// A skater's camp timer runs while he is at their net without the puck, or in their zone while the puck is in
// his own half, and it drains elsewhere. If it fills, he has no stick until he has skated well clear.
namespace bankshot {

inline constexpr std::int32_t stall_limit_ticks = to_ticks(15);
inline constexpr std::int32_t camp_limit_ticks = to_ticks(4);
inline constexpr double camp_radius = 5;  // metres from the middle of the goal line

// How far from there a camper must skate to get the stick back.
[[nodiscard]] constexpr double camp_clear_radius(const Rink& rink) {
    return rink.across(10);
}

[[nodiscard]] inline bool is_camper(const Skater& skater) {
    return skater.camp_ticks >= camp_limit_ticks;
}

// Whether he can take, tip or poke the puck.
[[nodiscard]] inline bool has_stick(const Skater& skater) {
    return skater.stagger_ticks == 0 && !is_camper(skater);
}

// Whether a skater of this team would be camping at this place.
[[nodiscard]] bool is_camping_at(const World& world, const Rules& rules, Team team, Vec2 place);

// Part of step().
void run_timers(World& world, const Rules& rules, Events& events);

}  // namespace bankshot
