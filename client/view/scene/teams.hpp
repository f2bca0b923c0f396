#pragma once

#include <string>
#include <string_view>

#include "client/view/paint/pen.hpp"
#include "client/view/scene/scene.hpp"
#include "common/game/jersey.hpp"

// How teams and their skaters are told apart.
namespace bankshot {

// The name that the team was given, or "HOME" or "AWAY".
[[nodiscard]] std::string team_headline(const Kits& kits, Team team);

constexpr Color jersey_color(KitColor color) {
    return rgb(rgb_of(color));
}
constexpr Color shaded(Color color) {
    return mixed(color, rgb(0x00000A), 0.54);
}

[[nodiscard]] Color team_color(const Kits& kits, Team team);
[[nodiscard]] Color team_shade(const Kits& kits, Team team);
// Light enough for letters and small marks on a dark panel, even if the jersey is black.
[[nodiscard]] Color team_tint(const Kits& kits, Team team);

// A person's name, or a bot's.
[[nodiscard]] std::string skater_name(const Scene& scene, Slot slot);

// The colour of the seat that plays this skater; none if nobody at this machine does.
[[nodiscard]] std::optional<Color> seat_color(const Scene& scene, Slot slot);

// The first of this team's skaters who is played from this machine.
[[nodiscard]] std::optional<Slot> own_slot_on(const Scene& scene, Team team);

// Home is round and away is a diamond wherever they appear, so that colour is never the only sign.
void fill_emblem(const Pen& pen, Team team, Vec2 centre, double radius, Color color);
void outline_emblem(const Pen& pen, Team team, Vec2 centre, double radius, double width, Color color);

}  // namespace bankshot
