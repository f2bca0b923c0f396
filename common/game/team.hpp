#pragma once

#include <array>
#include <bitset>
#include <cstdint>

namespace bankshot {

enum class Team : std::uint8_t { Home, Away };

inline constexpr std::array both_teams{Team::Home, Team::Away};

constexpr Team opponent(Team team) {
    return team == Team::Home ? Team::Away : Team::Home;
}

template <typename Value>
struct PerTeam {
    Value home{};
    Value away{};

    constexpr Value& operator[](Team team) { return team == Team::Home ? home : away; }
    constexpr const Value& operator[](Team team) const { return team == Team::Home ? home : away; }
    bool operator==(const PerTeam&) const = default;
};

// A skater's place in the world: 0 to 4 are home, 5 to 9 away.
using Slot = std::uint8_t;

inline constexpr Slot max_team_size = 5;
inline constexpr Slot slot_count = 2 * max_team_size;

using SlotSet = std::bitset<slot_count>;

constexpr Team team_of(Slot slot) {
    return slot < max_team_size ? Team::Home : Team::Away;
}

constexpr std::array<Slot, max_team_size> slots_of(Team team) {
    if (team == Team::Home) return {0, 1, 2, 3, 4};
    return {5, 6, 7, 8, 9};
}

}  // namespace bankshot
