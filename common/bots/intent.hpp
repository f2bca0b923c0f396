#pragma once

#include <cstdint>

#include "common/physics/vec2.hpp"

namespace bankshot {

enum class StickPlay : std::uint8_t { None, Pass, Shot, OneTimer, Poke, Tip };

// What a bot has decided to do until he next thinks.
struct Intent {
    Vec2 velocity;       // that he would like to have
    bool hurry = false;  // it is worth a sprint
    StickPlay stick = StickPlay::None;
    Vec2 aim;
    bool bank = false;
    bool lift = false;
    std::int32_t wind_up_ticks = 0;  // of a shot
    double poke_range = 0;           // from him to the puck
};

}  // namespace bankshot
