#pragma once

#include <cstdint>

#include "common/game/world.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {

enum class Luck : std::uint8_t {
    ShotSpread,
    HomeRead,
    AwayRead,
    Rebound,
    Scramble,
    Anticipation,
    Stance,
    Guess
};

inline Dice dice_for(const World& world, Luck purpose) {
    return {world.seed, world.tick, static_cast<std::uint32_t>(purpose)};
}

// The same draws for about two seconds on end.
inline Dice spell_dice_for(const World& world, Luck purpose, Tick ahead = 0) {
    constexpr Tick spell_ticks = 128;
    return {world.seed, (world.tick + ahead) / spell_ticks, static_cast<std::uint32_t>(purpose)};
}

}  // namespace bankshot
