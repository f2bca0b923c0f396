#pragma once

#include <cstdint>

#include "common/game/world.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {

enum class Luck : std::uint8_t { ShotSpread, HomeRead, AwayRead, Rebound, Scramble };

inline Dice dice_for(const World& world, Luck purpose) {
    return {world.seed, world.tick, static_cast<std::uint32_t>(purpose)};
}

}  // namespace bankshot
