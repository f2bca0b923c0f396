#pragma once

#include <vector>

#include "common/game/event.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// A stretch of play that can be shown at any speed. Its ticks count up from near zero, and do not wrap.
struct Reel {
    std::vector<World> worlds;  // in order; ticks may be missing
    Events events;

    [[nodiscard]] double first_tick() const { return worlds.front().tick; }
    [[nodiscard]] double last_tick() const { return worlds.back().tick; }

    // Between two worlds the puck goes by way of all that it touched, so that slow motion cuts no bounce.
    // The reel must not be empty.
    [[nodiscard]] World at(double tick) const;

    // Those after `from`, up to and with `to`.
    [[nodiscard]] Events events_between(double from, double to) const;

    // The corners of the puck's way, since the last faceoff if there was one.
    [[nodiscard]] std::vector<Vec2> puck_path(double from, double to) const;
};

}  // namespace bankshot
