#include "client/view/hud/scoreboard.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/referee.hpp"
#include "common/replay/box_score.hpp"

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
    if (world.match.in_shootout()) return fmt::format("ROUND {}", shootout_round(world.match));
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

Type shrunk_to_fit(const Pen& pen, std::string_view words, Type type, double width) {
    const double share = width / std::max(pen.text_width(words, type), 1.0);
    if (share < 1) type.size = std::max(std::floor(type.size * share * 0.97), smallest_type);
    return type;
}

double write_within(const Pen& pen, Vec2 point, std::string_view words, const Type& type, double width) {
    const Type shrunk = shrunk_to_fit(pen, words, type, width);
    const std::string line = pen.fitted(words, shrunk, width);
    pen.text(point, line, shrunk);
    return pen.text_width(line, shrunk);
}

Area draw_scoreboard(const Pen& pen, const Area& least, const Scene& scene) {
    constexpr double usual_name = 58;
    constexpr double widest_team_name = 140;
    constexpr Type name_type{.size = 16, .font = Font::Headline};
    // An upright phone has no room for the emblems, and little for the scores.
    const bool narrow = least.width < 440;
    const double score_width = narrow ? 52 : 72;
    double extra = 0;
    for (const Team team : both_teams)
        extra = std::max(extra, pen.text_width(team_headline(scene.kits, team), name_type) + 1 - usual_name);
    extra = narrow ? 0 : std::max(std::min({extra, widest_team_name - usual_name, least.x}), 0.0);
    Area area{least.x - extra, least.y, least.width + 2 * extra, least.height};
    const double name_from = 54 + score_width;
    const double name_to = area.width / 2 - (narrow ? 10 : 35);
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
        const double score_x = side * (50 + score_width / 2);
        plate(score_x, score_width, 40, team_color(scene.kits, team));
        if (!narrow)
            fill_emblem(pen, team, centre + Vec2{side * (199 + extra), 0}, 6, team_tint(scene.kits, team));
        write_within(pen, centre + Vec2{side * (name_from + name_to) / 2, 0}, team_headline(scene.kits, team),
                     name_type, name_to - name_from);
        pen.text(centre + Vec2{score_x + (narrow ? 4 * side : 0) - 1, 0},
                 std::to_string(world.match.score[team]), {.size = 30, .font = Font::Headline});
    }
    plate(0, 120, area.height, rim);
    plate(0, 116, area.height - 3, rgb(0x182743));
    const bool last_seconds = world.match.phase == Phase::Live &&
                              clock_ticks_left(world, scene.rules).value_or(to_ticks(10)) < to_ticks(10);
    draw_clock(pen, centre + Vec2{1, -7}, clock_in_words(world, scene.rules),
               {.size = 24, .color = last_seconds ? palette::gold : palette::white});
    pen.text(centre + Vec2{-2, 15}, period_in_words(world, scene.rules),
             {.size = smallest_type, .color = palette::soft_text});
    if (scene.occasion.empty()) return area;

    constexpr double occasion_height = 22;
    constexpr Type occasion{.size = 13, .color = palette::gold};
    const double width = std::min(pen.text_width(scene.occasion, occasion) + 1, area.width - 140);
    draw_plate(pen, {centre.x - width / 2 - 14, area.bottom(), width + 28, occasion_height}, palette::panel);
    write_within(pen, {centre.x, area.bottom() + occasion_height / 2}, scene.occasion, occasion, width);
    area.height += occasion_height;
    return area;
}

}  // namespace bankshot
