#pragma once

#include "common/game/event.hpp"
#include "common/game/input.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

struct PuckTrace;

// Advances one fixed tick. The server runs it to decide and the client to predict. It ends by rounding the
// world to wire precision, so a snapshot is the state itself and a prediction from right inputs is exact.
// `trace`, if given, receives the loose puck's contacts and losses.
Events step(World& world, const Inputs& inputs, const Rules& rules, PuckTrace* trace = nullptr);

// Everyone's controls of the last tick: the best guess at the next.
[[nodiscard]] Inputs held_inputs(const World& world);

// Whether the next step() could depend on this input's aim. It is true only around a shot, pass or tip.
[[nodiscard]] bool aim_matters(const World& world, Slot slot, const Input& input);

// The input, with the aim that the world already holds unless the new one matters. A hand moves the mouse on
// every tick, and this keeps that out of the world and the snapshots without changing the play.
[[nodiscard]] Input without_idle_aim(const World& world, Slot slot, Input input);

}  // namespace bankshot
