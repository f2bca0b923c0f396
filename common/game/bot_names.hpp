#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/game/jersey.hpp"

// What bots and goalies are called. Each name says that it is a bot's, so it cannot be taken for a person's.
namespace bankshot {

inline std::string bot_name(Slot slot) {
    constexpr std::array<std::string_view, slot_count> names{"Rivet", "Gizmo",  "Bolt",   "Piston", "Widget",
                                                             "Cog",   "Dynamo", "Sparky", "Tinker", "Gasket"};
    return std::string{names[slot]} + " (bot)";
}

inline std::string goalie_name(Team team) {
    return team == Team::Home ? "Anvil (bot)" : "Vault (bot)";
}

// Scripts know a bot by its number, which is what JSON gives as its name.
inline std::string numbered_bot(Slot slot) {
    return std::string{"Bot "}.append(jersey_numbers[slot]);
}

// A slot with no person's name is a bot's.
inline std::string name_or_bot(const std::string& name, Slot slot) {
    return name.empty() ? bot_name(slot) : name;
}

}  // namespace bankshot
