#pragma once

#include <optional>
#include <span>
#include <string>

#include "client/screens/lab/drawing.hpp"
#include "client/screens/lab/trial.hpp"
#include "client/ui/ui.hpp"
#include "common/lab/heat_map.hpp"

// The cards that show a shot as far as it has played: its path, its speed, the net and its figures.
namespace bankshot {

// The lane from above, as large as fits the box. Returns where it put each metre.
Axes draw_lane(Painter& painter, const Box& box, const Trial& trial);

// Two cards of one width, which put each metre of the lane at the same place.
void draw_path_cards(Painter& painter, const Box& above, const Box& side, const Trial& trial);

// The puck's speed over the ice until it meets the goalie or the goal line, under the closed form's.
void draw_speed_card(Painter& painter, const Box& box, const Trial& trial);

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

struct Readout {
    std::string_view label;
    std::optional<std::string> value;  // none if this shot has no such figure, or not yet
};

// In rows of three that share the box's height.
void draw_readouts(Painter& painter, const Box& box, std::span<const Readout> readouts);

// The outcome, every figure of the shot, and the volley's tally.
void draw_readout_card(Painter& painter, const Box& box, const Trial& trial);

}  // namespace bankshot
