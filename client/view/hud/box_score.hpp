#pragma once

#include "client/view/paint/pen.hpp"
#include "common/game/rules.hpp"
#include "common/game/scoresheet.hpp"

// The scoresheet as a broadcast shows it. Pens are in the HUD's points.
namespace bankshot {

inline constexpr Vec2 live_figures_size{216, 312};

// The team figures and the shot map, in a narrow card with its top left corner here.
void draw_live_figures(const Pen& pen, Vec2 corner, const Scoresheet& sheet, const Rink& rink);

// Goals, every line, the figures, the shot map and the stars, in the middle of the room, and no larger than
// it.
void draw_box_score(const Pen& pen, const Area& room, const Scoresheet& sheet, const MatchState& match,
                    const Rules& rules);

}  // namespace bankshot
