#pragma once

#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// What a player with no pointer says about his aim. Either vector may be zero.
struct Heading {
    Vec2 aim_stick;
    Vec2 steer;
    bool shooting = false;
};

// The point that he means. A shot that could be meant for the net goes into its mouth: to the side that
// his aiming stick leans to, or else to the side that the goalie leaves open.
[[nodiscard]] Vec2 assisted_aim(const World& world, const Rules& rules, Slot slot, const Heading& heading);

}  // namespace bankshot
