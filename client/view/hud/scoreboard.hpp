#pragma once

#include "client/view/paint/pen.hpp"
#include "client/view/scene/scene.hpp"

namespace bankshot {

// "2:59", and "9.4" for the last ten seconds. A sudden death without limit counts up.
[[nodiscard]] std::string clock_in_words(const World& world, const Rules& rules);
[[nodiscard]] std::string period_in_words(const World& world, const Rules& rules);

// Returns the area that it covers, which is wider than the one given where a team has a long name.
Area draw_scoreboard(const Pen& pen, const Area& least, const Scene& scene);

// A plate that leans as the headlines do, and stays inside its area.
void draw_plate(const Pen& pen, const Area& area, Color color);

}  // namespace bankshot
