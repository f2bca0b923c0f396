#pragma once

#include <string>
#include <string_view>

#include "client/view/paint/pen.hpp"
#include "client/view/scene/scene.hpp"
#include "common/game/jersey.hpp"

// How teams and their skaters are told apart.
namespace bankshot {

inline constexpr PerTeam<std::string_view> team_titles{"HOME", "AWAY"};

// A person's name, or a bot's number.
[[nodiscard]] std::string skater_name(const Scene& scene, Slot slot);

// The colour of the seat that plays this skater; none if he is not played from this machine.
[[nodiscard]] std::optional<Color> seat_color(const Scene& scene, Slot slot);

// Home is round and away is a diamond wherever they appear, so that colour is never the only sign.
void fill_emblem(const Pen& pen, Team team, Vec2 centre, double radius, Color color);
void outline_emblem(const Pen& pen, Team team, Vec2 centre, double radius, double width, Color color);

}  // namespace bankshot
