#pragma once

#include "client/view/paint/pen.hpp"
#include "client/view/scene/scene.hpp"

namespace bankshot {

// The HUD writes nothing smaller, so that a phone can be read.
inline constexpr double smallest_type = 12;

// The largest type, up to this one, in which the words fit.
[[nodiscard]] Type shrunk_to_fit(const Pen& pen, std::string_view words, Type type, double width);
// Shrinks the words before it cuts them short. Returns the width that they take.
double write_within(const Pen& pen, Vec2 point, std::string_view words, const Type& type, double width);

// "2:59", and "9.4" for the last ten seconds. A sudden death without limit counts up.
[[nodiscard]] std::string clock_in_words(const World& world, const Rules& rules);
[[nodiscard]] std::string period_in_words(const World& world, const Rules& rules);

// Returns the area that it covers, which grows from the one given for a long name or an occasion.
Area draw_scoreboard(const Pen& pen, const Area& least, const Scene& scene);

// A plate that leans as the headlines do, and stays inside its area.
void draw_plate(const Pen& pen, const Area& area, Color color);

}  // namespace bankshot
