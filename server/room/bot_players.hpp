#pragma once

#include <array>
#include <optional>

#include "common/bots/bot.hpp"

namespace bankshot {

// The bots of one room. They play the free skaters, and cover for whoever is away or has gone silent.
class BotPlayers {
public:
    explicit BotPlayers(std::uint32_t seed) : seed_{seed} {}

    // Fills in the next tick's input for every skater on the ice who is not one of the `people`.
    void play(const World& world, const Rules& rules, SlotSet people, Inputs& inputs);

    // They come back at the level that the rules then give.
    void dismiss() { bots_ = {}; }

private:
    std::uint32_t seed_;
    std::array<std::optional<Bot>, slot_count> bots_;
};

}  // namespace bankshot
