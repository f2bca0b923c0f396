#include "client/view/hud/scoreboard.hpp"

#include <fmt/format.h>

#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/referee.hpp"

namespace bankshot {
namespace {

constexpr double lean = 0.18;

// Each digit has a cell of its own, so the clock does not shuffle as it runs.
void draw_clock(const Pen& pen, Vec2 centre, std::string_view clock, const Type& type) {
    const auto cell = [&](char sign) { return type.size * (sign >= '0' && sign <= '9' ? 0.66 : 0.32); };
    for (const char sign : clock) centre.x -= cell(sign) / 2;
    for (const char& sign : clock) {
        pen.text(centre + Vec2{cell(sign) / 2, 0}, {&sign, 1}, type);
        centre.x += cell(sign);
    }
}

}  // namespace

std::string clock_in_words(const World& world, const Rules& rules) {
    const auto left = clock_ticks_left(world, rules);
    if (left && *left < 10 * ticks_per_second) {
        const int tenths = (*left * 10 + ticks_per_second - 1) / ticks_per_second;
        return fmt::format("{}.{}", tenths / 10, tenths % 10);
    }
    const int seconds = (left ? *left + ticks_per_second - 1 : world.match.clock_ticks) / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string period_in_words(const World& world, const Rules& rules) {
    if (world.match.phase == Phase::WarmUp) return "WARM-UP";
    if (world.match.phase == Phase::Final) return "FINAL";
    if (world.match.stage == Stage::TieBreak)
        return fmt::format("SHOOTOUT {}–{}", world.match.shootout.goals.home,
                           world.match.shootout.goals.away);
    if (world.match.in_shootout()) return fmt::format("ROUND {}", world.match.shootout.attempts.away + 1);
    if (in_sudden_death(world, rules)) return "OVERTIME";
    if (rules.match.score_limit)
        return fmt::format("P{} · FIRST TO {}", world.match.period, *rules.match.score_limit);
    return fmt::format("PERIOD {}/{}", world.match.period, rules.match.periods);
}

void draw_plate(const Pen& pen, const Area& area, Color color) {
    const double shift = area.height * lean;
    pen.polygon({{area.x + shift, area.y},
                 {area.right(), area.y},
                 {area.right() - shift, area.bottom()},
                 {area.x, area.bottom()}},
                color);
}

Area draw_scoreboard(const Pen& pen, const Area& least, const Scene& scene) {
    constexpr double usual_name = 56;
    constexpr double widest_team_name = 140;
    constexpr Type name_type{.size = 16, .font = Font::Headline};
    PerTeam<std::string> names;
    double extra = 0;
    for (const Team team : both_teams) {
        names[team] = pen.fitted(team_headline(scene.kits, team), name_type, widest_team_name);
        extra = std::max(extra, pen.text_width(names[team], name_type) - usual_name);
    }
    const Area area{least.x - extra, least.y, least.width + 2 * extra, least.height};
    const World& world = scene.world;
    const Vec2 centre = area.centre();
    const auto plate = [&](double x, double width, double height, Color color) {
        draw_plate(pen, {centre.x + x - width / 2, centre.y - height / 2, width, height}, color);
    };
    // A pale rim parts it from the dark of the stands.
    constexpr Color rim = rgb(0x6C82A8);
    plate(0, area.width, 43, rim);
    plate(0, area.width - 4, 40, palette::panel);
    for (const Team team : both_teams) {
        const double side = team == Team::Home ? -1 : 1;
        plate(side * 86, 72, 40, team_color(scene.kits, team));
        fill_emblem(pen, team, centre + Vec2{side * (199 + extra), 0}, 6, team_tint(scene.kits, team));
        pen.text(centre + Vec2{side * (156 + extra / 2), 0}, names[team], name_type);
        pen.text(centre + Vec2{side * 86 - 1, 0}, std::to_string(world.match.score[team]),
                 {.size = 30, .font = Font::Headline});
    }
    plate(0, 120, area.height, rim);
    plate(0, 116, area.height - 3, rgb(0x182743));
    const bool last_seconds = world.match.phase == Phase::Live &&
                              clock_ticks_left(world, scene.rules).value_or(to_ticks(10)) < to_ticks(10);
    draw_clock(pen, centre + Vec2{1, -7}, clock_in_words(world, scene.rules),
               {.size = 24, .color = last_seconds ? palette::gold : palette::white});
    pen.text(centre + Vec2{-2, 15}, period_in_words(world, scene.rules),
             {.size = 11, .color = palette::soft_text});
    return area;
}

}  // namespace bankshot
