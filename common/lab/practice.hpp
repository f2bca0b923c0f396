#pragma once

#include <cstdint>

#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// In an experiment the home team shoots towards +x, at the away goalie.
inline constexpr Slot lab_shooter = 0;

// Live play with no skaters, and the goalies set against this puck.
[[nodiscard]] World practice_world(const Rules& rules, const Puck& puck, std::uint32_t seed = 0);

// Stands the shooter at rest with the puck on his blade.
void add_shooter(World& world, const Rules& rules);

}  // namespace bankshot
