#pragma once

#include <optional>

#include "common/physics/puck.hpp"
#include "common/physics/rink.hpp"

namespace bankshot {

// Aerial rules keep a fixed share of the speed along straight boards only at 10 degrees or more (this is the
// sine of 9.95). Taken at every graze, that share would stop a rimmed puck dead.
inline constexpr double grazing_sine = 0.1728;

// The share of `path` after which a puck meets the boards, or the glass above them.
[[nodiscard]] std::optional<double> sweep_boards(const Rink& rink, Vec2 from, Vec2 path);

// `normal` points into the rink, and tells side boards, end boards and corners apart.
[[nodiscard]] Vec2 rebound_off_boards(Vec2 velocity, Vec2 normal, const PuckLaws& laws);

}  // namespace bankshot
