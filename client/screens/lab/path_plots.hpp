#pragma once

#include "client/screens/lab/drawing.hpp"
#include "client/screens/lab/trial.hpp"

// The shot's path, as far as it has played.
namespace bankshot {

// The lane from above, as large as fits the box. Returns where it put each metre.
Axes draw_lane(Painter& painter, const Box& box, const Trial& trial);

// Two cards of one width, which put each metre of the lane at the same place.
void draw_path_cards(Painter& painter, const Box& above, const Box& side, const Trial& trial);

}  // namespace bankshot
