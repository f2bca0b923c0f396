#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/game/match_settings.hpp"
#include "common/game/team.hpp"

namespace bankshot {

// These values are sent and stored: add new ones at the end.
enum class KitColor : std::uint8_t { Red, Blue, Green, Gold, Purple, Pink, Teal, Navy, Maroon, Black };

template <>
inline constexpr std::array<std::string_view, 10> names_of<KitColor>{
    "red", "blue", "green", "gold", "purple", "pink", "teal", "navy", "maroon", "black"};

// As 0xRRGGBB. Each stands out from the ice.
constexpr std::uint32_t rgb_of(KitColor color) {
    constexpr std::array<std::uint32_t, 10> values{0xF2542D, 0x1F6FEB, 0x1E9E5A, 0xD99A00, 0x8438C4,
                                                   0xE85DA8, 0x12A5B0, 0x1B2A6B, 0x8A1C2B, 0x24262B};
    return values[static_cast<std::size_t>(color)];
}

// Whether two teams in these colours can be told apart, also with each of the three kinds of colour
// blindness.
[[nodiscard]] bool are_distinct(KitColor a, KitColor b);

// What a team is called, and what it wears.
struct Kit {
    std::string name;  // empty: simply the home or the away team
    KitColor color = KitColor::Red;

    bool operator==(const Kit&) const = default;
};

struct Kits {
    Kit home{.color = KitColor::Red};
    Kit away{.color = KitColor::Blue};

    Kit& operator[](Team team) { return team == Team::Home ? home : away; }
    const Kit& operator[](Team team) const { return team == Team::Home ? home : away; }

    // The team's name, or "Home" or "Away".
    [[nodiscard]] std::string title(Team team) const {
        if (!(*this)[team].name.empty()) return (*this)[team].name;
        return team == Team::Home ? "Home" : "Away";
    }

    bool operator==(const Kits&) const = default;
};

}  // namespace bankshot
