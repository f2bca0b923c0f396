#pragma once

#include <cstdint>

#include "common/game/input.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// Plays one skater, through the same Input as a person.
class Bot {
public:
    Bot(Slot slot, BotLevel level, std::uint32_t seed);

    // The controls for the tick after `world`. `people` are the slots that bots look for with a pass.
    [[nodiscard]] Input play(const World& world, const Rules& rules, SlotSet people = {});

private:
    Slot slot_;
    BotLevel level_;
    std::uint32_t seed_;
};

}  // namespace bankshot
