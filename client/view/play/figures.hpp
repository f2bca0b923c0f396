#pragma once

#include "client/view/paint/pen.hpp"
#include "client/view/play/poses.hpp"

// The people on the ice, and the puck.
namespace bankshot {

// Shadows and team marks, which lie beneath every body.
void draw_footings(const Pen& pen, const Scene& scene);
void draw_skaters(const Pen& pen, const Scene& scene, const Poses& poses);
void draw_goalies(const Pen& pen, const Scene& scene, const Poses& poses);
// Over every body, so that no scrum hides them.
void draw_own_markers(const Pen& pen, const Scene& scene);

// The puck stays over its true place. Height makes it larger, and parts it from its shadow.
[[nodiscard]] double drawn_puck_radius(const Puck& puck);
[[nodiscard]] Vec2 shadow_of(const Puck& puck);
void draw_puck(const Pen& rink_pen, const Puck& puck, double size);

inline constexpr Color ghost_color = rgb(0x843CDC);

// Outlines where the server last had everything.
void draw_ghosts(const Pen& pen, const World& confirmed, const Rules& rules);

}  // namespace bankshot
