#pragma once

#include "common/bots/outlook.hpp"

// Skating somewhere without running into anything.
namespace bankshot {

// The point to head for next: the goal itself, or a corner of the net that is in the way.
[[nodiscard]] Vec2 way_round_nets(const Rink& rink, Vec2 from, Vec2 to);

// The velocity that takes him to a spot and stops him there, or keeps him on one that moves by `drift`.
[[nodiscard]] Vec2 skate_to(const Outlook& outlook, Vec2 spot, Vec2 drift = {});

// The wish, bent so as to miss other skaters and the boards.
[[nodiscard]] Vec2 keep_clear(const Outlook& outlook, Vec2 wish);

}  // namespace bankshot
