#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/team.hpp"

namespace bankshot {

inline constexpr std::array<std::string_view, slot_count> jersey_numbers{"9", "17", "4", "21", "5",
                                                                         "8", "12", "3", "27", "6"};

inline constexpr std::uint8_t max_shirt_number = 99;

// The numbers that people have picked, by slot.
using ShirtNumbers = std::array<std::optional<std::uint8_t>, slot_count>;

// What is on a skater's back: the number that he picked, or else his slot's, unless a teammate picked that.
inline std::string shirt_of(const ShirtNumbers& picked, Slot slot) {
    if (picked[slot]) return std::to_string(*picked[slot]);
    for (const Slot mate : slots_of(team_of(slot))) {
        if (picked[mate] && std::to_string(*picked[mate]) == jersey_numbers[slot]) return {};
    }
    return std::string{jersey_numbers[slot]};
}

}  // namespace bankshot
