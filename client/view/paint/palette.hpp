#pragma once

#include <array>

#include "client/platform/color.hpp"

namespace bankshot::palette {

inline constexpr Color white = rgb(0xFFFFFF);
inline constexpr Color ink = rgb(0x0B1220);
inline constexpr Color panel = rgb(0x0D1626);
inline constexpr Color soft_text = rgb(0xA9B8D0);
inline constexpr Color gold = rgb(0xFFC83D);
inline constexpr Color crimson = rgb(0xDC143C);
inline constexpr Color mint = rgb(0x12B886);
inline constexpr Color puck = rgb(0xFF14C8);  // nothing else on the ice may be magenta
inline constexpr Color ice = rgb(0xE3EFF8);
inline constexpr Color shade = rgb(0x1D3A5F);  // of anything that stands on the ice
inline constexpr Color red_line = rgb(0xDD5562);
inline constexpr Color blue_line = rgb(0x4A82D6);

// One for each of the people at this machine.
inline constexpr std::array seats{gold, rgb(0x3DDC97), rgb(0xB4B0FF), rgb(0x66E0F5)};

}  // namespace bankshot::palette
