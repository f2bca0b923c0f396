#pragma once

#include "client/view/paint/pen.hpp"
#include "common/physics/rink.hpp"

// `end` is the sign of x. The nets do not lean as the boards do: the crossbar lies over the goal line, so a
// puck that looks in is in.
namespace bankshot {

// Goes beneath the puck.
void draw_net_floor(const Pen& pen, const Rink& rink, double end);
// Arrows on the ice, which lead into the net that a player at this machine attacks.
void draw_target(const Pen& pen, const Rink& rink, double end, Color color);
// Goes over it. `bulge` is how far the back of the mesh is pushed out, in metres.
void draw_net(const Pen& pen, const Rink& rink, double end, double bulge);
// The lamp behind the glass. `lit` is 0 to 1, and its beams point along `angle`.
void draw_goal_light(const Pen& pen, Vec2 lamp, double lit, double angle);

}  // namespace bankshot
