#include "client/view/scene/teams.hpp"

#include "client/view/paint/palette.hpp"
#include "common/game/bot_names.hpp"

namespace bankshot {
namespace {

std::array<Vec2, 4> diamond(Vec2 centre, double radius) {
    const double reach = radius * 1.25;  // for the area of the circle
    return {centre + Vec2{reach, 0}, centre + Vec2{0, reach}, centre - Vec2{reach, 0},
            centre - Vec2{0, reach}};
}

}  // namespace

std::string team_headline(const Kits& kits, Team team) {
    return !kits[team].name.empty() ? kits[team].name : team == Team::Home ? "HOME" : "AWAY";
}

Color team_color(const Kits& kits, Team team) {
    return jersey_color(kits[team].color);
}

Color team_shade(const Kits& kits, Team team) {
    return shaded(team_color(kits, team));
}

Color team_tint(const Kits& kits, Team team) {
    constexpr double min_luma = 155;
    const Color color = team_color(kits, team);
    const double luma = 0.299 * color.r + 0.587 * color.g + 0.114 * color.b;
    return mixed(color, palette::white, (min_luma - luma) / (255 - luma));
}

std::string skater_name(const Scene& scene, Slot slot) {
    return name_or_bot(scene.names[slot], slot);
}

std::optional<Color> seat_color(const Scene& scene, Slot slot) {
    for (std::size_t seat = 0; seat < scene.own_slots.size(); ++seat) {
        if (scene.own_slots[seat] == slot) return palette::seats[seat % palette::seats.size()];
    }
    return std::nullopt;
}

std::optional<Slot> own_slot_on(const Scene& scene, Team team) {
    for (const Slot slot : scene.own_slots) {
        if (team_of(slot) == team) return slot;
    }
    return std::nullopt;
}

void fill_emblem(const Pen& pen, Team team, Vec2 centre, double radius, Color color) {
    if (team == Team::Home) return pen.disc(centre, radius, color);
    pen.polygon(diamond(centre, radius), color);
}

void outline_emblem(const Pen& pen, Team team, Vec2 centre, double radius, double width, Color color) {
    if (team == Team::Home) return pen.ring(centre, radius, width, color);
    pen.loop(diamond(centre, radius), width, color);
}

}  // namespace bankshot
