#pragma once

#include "client/screens/lab/trial.hpp"
#include "client/ui/painter.hpp"

namespace bankshot {

// The puck's speed over the ice until it meets the goalie or the goal line, under the closed form's.
void draw_speed_card(Painter& painter, const Box& box, const Trial& trial);

}  // namespace bankshot
