#pragma once

#include <cstdint>

#include "client/controls/settled_stick.hpp"
#include "common/bots/bot.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {

// A bot who steers as a person on a pad or a touch screen does. The thumb takes time to get where it is going
// and trembles once it is there, and the stick is settled as the game's own controls settle it.
class ThumbBot {
public:
    ThumbBot(Slot slot, BotLevel level, std::uint32_t seed)
        : bot_{slot, level, seed}, slot_{slot}, seed_{seed} {}

    [[nodiscard]] Input play(const World& world, const Rules& rules) {
        // In shares of a full push. The thumb crosses from the middle to the rim in 60 ms, and the other two
        // keep it about 0.03 from its mark, which is two pixels of a phone's stick.
        constexpr double reach_in_a_tick = 0.28;
        constexpr double tremor = 0.02;
        constexpr double drift_kept = 0.85;

        Input input = bot_.play(world, rules);
        Dice dice{seed_, world.tick, slot_count + std::uint32_t{slot_}};
        drift_ = drift_ * drift_kept + Vec2{dice.between(-tremor, tremor), dice.between(-tremor, tremor)};
        const bool lifted = input.steer() == Vec2{};
        thumb_ = lifted ? Vec2{} : thumb_ + capped(input.steer() - thumb_, reach_in_a_tick);
        input.set_steer(stick_.settle(lifted ? Vec2{} : capped(thumb_ + drift_, 1)));
        // An assisted aim moves with the skater, and so is never still either.
        input.set_aim(input.aim() + drift_ * 5);
        return input;
    }

private:
    Bot bot_;
    Slot slot_;
    std::uint32_t seed_;
    Vec2 thumb_;
    Vec2 drift_;
    SettledStick stick_;
};

}  // namespace bankshot
