#pragma once

#include <cstdint>
#include <span>

namespace bankshot {

enum class Font : std::uint8_t { Medium, Bold, Headline };

// An OpenType file of Inter, embedded at build time. It lasts as long as the program.
[[nodiscard]] std::span<const unsigned char> font_bytes(Font font);

}  // namespace bankshot
