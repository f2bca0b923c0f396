#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/game/team.hpp"

namespace bankshot {

inline constexpr std::array<std::string_view, slot_count> jersey_numbers{"9", "17", "4", "21", "5",
                                                                         "8", "12", "3", "27", "6"};

// A bot has no name, and goes by its number.
inline std::string name_or_bot(const std::string& name, Slot slot) {
    return name.empty() ? std::string{"Bot "}.append(jersey_numbers[slot]) : name;
}

}  // namespace bankshot
