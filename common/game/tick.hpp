#pragma once

#include <cstdint>

#include "common/physics/maths.hpp"

namespace bankshot {

// Ticks wrap around, so compare them only through ticks_between.
using Tick = std::uint32_t;

constexpr std::int32_t ticks_between(Tick earlier, Tick later) {
    return static_cast<std::int32_t>(later - earlier);
}

constexpr Tick tick_after(Tick tick, std::int32_t ticks) {
    return tick + static_cast<Tick>(ticks);
}

constexpr std::int32_t to_ticks(double seconds) {
    return static_cast<std::int32_t>(nearest_whole(seconds * ticks_per_second));
}

constexpr double to_seconds(std::int32_t ticks) {
    return ticks * tick_seconds;
}

}  // namespace bankshot
