#pragma once

#include <string>

#include "client/view/paint/pen.hpp"
#include "client/view/scene/scene.hpp"

// The rules that run on time, made visible: the drop at a faceoff, the puck clock and the camp timers.
namespace bankshot {

void draw_rule_clocks(const Pen& pen, const Scene& scene);

// What one of them asks of this skater. Empty if nothing, and mostly so for others' skaters.
[[nodiscard]] std::string rule_caption(const Scene& scene, Slot slot);

}  // namespace bankshot
