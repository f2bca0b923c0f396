#pragma once

#include <optional>

#include "client/screens/lab/trial.hpp"
#include "client/ui/ui.hpp"
#include "common/lab/heat_map.hpp"

namespace bankshot {

// Far enough outside the frame to try the posts, the bar and a miss.
inline constexpr Vec2 furthest_target{1.2, 1.45};

// The net as the puck sees it, with the scoring chance over its mouth. Returns the point that the mouse
// is pressed on: metres to the right, and up.
[[nodiscard]] std::optional<Vec2> show_net_card(Ui& ui, const Box& box, const Trial& trial,
                                                const HeatMap& heat);

// The lowest row of a heat map, from post to post.
void draw_heat_strip(Painter& painter, const Box& box, const HeatMap& heat);

// The meaning of its colours, cut from the right of the box.
void draw_heat_key(Painter& painter, Box& legend);

}  // namespace bankshot
