#pragma once

#include "common/bots/bot.hpp"

namespace bankshot {

// The nearest of eight directions, or none for a gentle push.
[[nodiscard]] Vec2 nearest_keys(Vec2 steer);

// A bot who steers as a person on a keyboard does: in one of eight directions or not at all, and keeping
// each choice for 150 to 500 ms.
class KeyboardBot {
public:
    KeyboardBot(Slot slot, BotLevel level, std::uint32_t seed);

    [[nodiscard]] Input play(const World& world, const Rules& rules, SlotSet people = {});

private:
    Bot bot_;
    Slot slot_;
    std::uint32_t seed_;
    Tick chosen_at_ = 0;
    std::int32_t hold_ticks_ = 0;
    Vec2 keys_;
};

}  // namespace bankshot
