#pragma once

#include "client/view/paint/pen.hpp"
#include "common/game/rules.hpp"
#include "common/replay/box_score.hpp"

// The figures that the stands see during play, which the box score shows too. Pens are in the HUD's points.
namespace bankshot {

inline constexpr Vec2 live_figures_size{216, 312};
inline constexpr double team_figure_height = 28;
inline constexpr Color figures_groove = rgb(0x26375A);

// The team figures and the shot map, in a narrow card with its top left corner here.
void draw_live_figures(const Pen& pen, Vec2 corner, const Scoresheet& sheet, const Rules& rules);

void draw_figures_card(const Pen& pen, const Area& area, double opacity);
// A bar that the two teams share.
void draw_team_figure(const Pen& pen, const Area& area, const TeamFigure& figure, const Kits& kits);
// The map is as large as fits, and has its key beneath it.
void draw_shot_map(const Pen& pen, const Area& area, const Scoresheet& sheet, const Rink& rink);

}  // namespace bankshot
