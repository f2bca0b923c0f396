#pragma once

#include <cstdint>

#include "client/view/paint/palette.hpp"

namespace bankshot {

enum class Face : std::uint8_t { Small, Body, Strong, Heading, Title };

// The menus' colours, and their sizes in points.
namespace theme {

inline constexpr Color ink = palette::panel;
inline constexpr Color panel = ink;
inline constexpr Color prompt = faded(ink, 0.92);
inline constexpr Color veil = faded(rgb(0x0A2150), 0.62);
inline constexpr Color edge = rgb(0x2C3E5C);
inline constexpr Color groove = rgb(0x080E1A);
inline constexpr Color row = rgb(0x16233A);
inline constexpr Color control = rgb(0x22344F);
inline constexpr Color control_lit = rgb(0x2E4770);
inline constexpr Color accent = rgb(0xC8163C);
inline constexpr Color accent_lit = rgb(0xE62A52);
inline constexpr Color alarm = rgb(0x7A0E25);
inline constexpr Color focus = palette::gold;
inline constexpr Color good = rgb(0x3DDC97);
inline constexpr Color keycap = rgb(0xDDE7F5);
inline constexpr Color text = palette::white;
inline constexpr Color soft_text = rgb(0xC3D0E4);
inline constexpr Color faint_text = rgb(0x8495B1);

// The height of a line, in the order of Face.
inline constexpr std::array<double, 5> line_heights{17, 21, 21, 32, 84};
inline constexpr double row_height = 44;  // which a finger can hit
inline constexpr double button_height = 46;
inline constexpr double gap = 8;
inline constexpr double keycap_gap = 4;
inline constexpr double control_radius = 8;
inline constexpr double panel_radius = 14;

}  // namespace theme
}  // namespace bankshot
