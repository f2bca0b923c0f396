#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace bankshot {

enum class Sound : std::uint8_t {
    Stick,
    Slap,
    Boards,
    Post,
    Mesh,
    Pads,
    Hit,
    Skid,
    Whistle,
    Horn,
    Buzzer,
    Gasp,
    // These go round without a seam.
    Skates,
    Murmur,
    Roar,
};

inline constexpr std::size_t sound_count = static_cast<std::size_t>(Sound::Roar) + 1;

constexpr bool is_loop(Sound sound) {
    return sound >= Sound::Skates;
}

// Made from sines and filtered noise, the same every time.
[[nodiscard]] std::vector<float> synthesise(Sound sound);

}  // namespace bankshot
