#pragma once

#include <optional>

#include "common/game/event.hpp"
#include "common/game/world.hpp"

// The draw. Each centre has one press of Pass, and the press nearer the drop wins the puck the way that he
// steers. The drop comes on a tick that everyone knows beforehand, and a press counts for the tick on which
// it was made, so ping gives no edge.
//
//   a press here is ignored | here it is spent for nothing | it counts, DROP, it counts | settled
//                        -1.5 s                         -0.25 s                      +0.25 s
namespace bankshot {

inline constexpr std::int32_t draw_window_ticks = to_ticks(0.25);  // to either side of the drop
inline constexpr std::int32_t draw_set_ticks = to_ticks(1.5);      // before it, from when a press is spent

[[nodiscard]] std::optional<Slot> centre_of(const World& world, Team team);

// Ticks from the drop to that centre's press, negative if it came first. None if he has yet to press.
[[nodiscard]] std::optional<std::int32_t> draw_timing(const Draw& draw, Team team);

// Part of step(). `before` are the inputs of the tick before.
void contest_draw(World& world, const Inputs& before, Events& events);

}  // namespace bankshot
