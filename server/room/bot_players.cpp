#include "server/room/bot_players.hpp"

namespace bankshot {

void BotPlayers::play(const World& world, const Rules& rules, SlotSet people, Inputs& inputs) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        auto& bot = bots_[slot];
        if (people[slot] || !world.skaters[slot].on_ice) {
            bot.reset();
            continue;
        }
        const BotLevel level = rules.match.bots[team_of(slot)];
        if (!bot) bot.emplace(slot, level == BotLevel::None ? BotLevel::Normal : level, seed_ + world.tick);
        inputs[slot] = world.match.paused ? world.skaters[slot].input : bot->play(world, rules, people);
    }
}

}  // namespace bankshot
