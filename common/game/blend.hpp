#pragma once

#include "common/game/world.hpp"

namespace bankshot {

// Whether everyone was put in a new place between two worlds, as for a faceoff.
[[nodiscard]] bool is_cut(const World& from, const World& to);

// A picture between two worlds: bodies move `share` of the way, and all else is as in `to`.
// It is for drawing, not for step().
[[nodiscard]] World blend(const World& from, const World& to, double share);

}  // namespace bankshot
