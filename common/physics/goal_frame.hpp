#pragma once

#include <optional>

#include "common/physics/flight.hpp"
#include "common/physics/sweep.hpp"

// The nets. Their walls are as thick as the posts, which are their rounded front ends, so there is no seam.
namespace bankshot {

// The first post, crossbar, mesh or goal line that the puck meets within `seconds`.
[[nodiscard]] std::optional<Touch<Surface>> sweep_goal_frame(const Rink& rink, const Puck& puck,
                                                             double seconds);

void rebound_off_goal_frame(Puck& puck, const Touch<Surface>& touch, const PuckLaws& laws);

// Whether the puck is in a net, and not on its roof.
[[nodiscard]] bool in_net(const Rink& rink, const Puck& puck);

// The slack mesh on a net's floor holds a puck that is in.
void tangle_in_net(Puck& puck, const Rink& rink, double seconds);

}  // namespace bankshot
