#pragma once

#include "common/bots/keyboard_bot.hpp"

namespace bankshot {

// A keyboard bot who also aims as a person with a mouse does: his hand follows the puck until he has a shot
// or a pass to make, and is never still for a tick.
class MouseBot {
public:
    MouseBot(Slot slot, BotLevel level, std::uint32_t seed)
        : bot_{slot, level, seed}, slot_{slot}, seed_{seed} {}

    [[nodiscard]] Input play(const World& world, const Rules& rules, SlotSet people = {});

private:
    KeyboardBot bot_;
    Slot slot_;
    std::uint32_t seed_;
    Vec2 drift_;  // of his hand from where he means it to be
    Input last_;
};

}  // namespace bankshot
