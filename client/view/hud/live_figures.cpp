#include "client/view/hud/live_figures.hpp"

#include <algorithm>
#include <utility>

#include "client/view/hud/scoreboard.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"

namespace bankshot {
namespace {

constexpr Color card_rim = rgb(0x6C82A8);

void draw_shot(const Pen& pen, Vec2 at, Team team, ShotResult result, Color color) {
    if (result == ShotResult::Scored) {
        fill_emblem(pen, team, at, 5.2, palette::gold);
        fill_emblem(pen, team, at, 3, color);
    } else if (result == ShotResult::Saved) {
        fill_emblem(pen, team, at, 2.8, color);
    } else {
        outline_emblem(pen, team, at, 2.3, 1, faded(color, 0.8));
    }
}

}  // namespace

void draw_figures_card(const Pen& pen, const Area& area, double opacity) {
    pen.box(area.grown(1), faded(card_rim, 0.6), 9);
    pen.box(area, faded(palette::panel, opacity), 8);
}

void draw_team_figure(const Pen& pen, const Area& area, const TeamFigure& figure, const Kits& kits) {
    const auto& [label, amount, shown] = figure;
    const double y = area.centre().y - 4;
    pen.text({area.centre().x, y}, label,
             {.size = smallest_type, .color = palette::soft_text, .font = Font::Medium});
    pen.text({area.x, y}, shown.home, {.size = 14, .anchor = Anchor::Left});
    pen.text({area.right(), y}, shown.away, {.size = 14, .anchor = Anchor::Right});
    pen.box({area.x, y + 10, area.width, 3}, figures_groove);
    const double total = amount.home + amount.away;
    if (total == 0) return;
    const double home = (area.width - 2) * amount.home / total;
    if (amount.home > 0) pen.box({area.x, y + 10, home, 3}, team_tint(kits, Team::Home));
    if (amount.away > 0)
        pen.box({area.x + home + 2, y + 10, area.width - 2 - home, 3}, team_tint(kits, Team::Away));
}

void draw_shot_map(const Pen& pen, const Area& area, const Scoresheet& sheet, const Rink& rink) {
    constexpr double key_height = 22;
    const double scale =
        std::min(area.width / (2 * rink.half_length), (area.height - key_height) / (2 * rink.half_width));
    const Vec2 centre{area.centre().x, area.centre().y - key_height / 2};
    const Pen map = pen.at(centre, 0, scale);
    const Area ice{-rink.half_length, -rink.half_width, 2 * rink.half_length, 2 * rink.half_width};
    const double hair = 1 / scale;
    map.box(ice.grown(hair), card_rim, rink.corner_radius + hair);
    map.box(ice, rgb(0x14213A), rink.corner_radius);
    map.line({0, ice.y}, {0, ice.bottom()}, hair, faded(palette::red_line, 0.5));
    map.ring({}, rink.circle_radius(), hair, figures_groove);
    for (const double end : {-1.0, 1.0}) {
        map.line({end * rink.blue_line(), ice.y}, {end * rink.blue_line(), ice.bottom()}, hair,
                 faded(palette::blue_line, 0.5));
        map.box({end * (rink.goal_line() + net_depth / 2) - net_depth / 2, -1.2, net_depth, 2.4},
                palette::soft_text);
    }
    // Goals go on top.
    for (const bool goals : {false, true}) {
        for (const MappedShot& shot : sheet.shots) {
            if ((shot.result == ShotResult::Scored) != goals) continue;
            const Vec2 at = inside_boards(rink, Vec2{shot.x_dm / 10.0, shot.y_dm / 10.0}, 0.5);
            draw_shot(pen, centre + at * scale, shot.team, shot.result, team_tint(sheet.kits, shot.team));
        }
    }
    Vec2 at{centre.x - 92, centre.y + rink.half_width * scale + 15};
    for (const auto& [result, word] : {std::pair{ShotResult::Scored, "Goal"},
                                       {ShotResult::Saved, "Saved"},
                                       {ShotResult::Wide, "Missed"}}) {
        const Type type{smallest_type, palette::soft_text, Anchor::Left, Font::Medium};
        draw_shot(pen, at, Team::Home, result,
                  result == ShotResult::Scored ? palette::panel : palette::soft_text);
        pen.text(at + Vec2{9, 0}, word, type);
        at.x += pen.text_width(word, type) + 30;
    }
}

void draw_live_figures(const Pen& pen, Vec2 corner, const Scoresheet& sheet, const Rules& rules) {
    constexpr double map_height = 108;
    const std::vector<TeamFigure> figures = team_figures(sheet, rules.match);
    const double pitch = team_figure_height - 1;
    const double height = 42 + pitch * static_cast<double>(figures.size()) + map_height;
    draw_figures_card(pen, {corner.x, corner.y, live_figures_size.x, height}, 0.94);
    Area row{corner.x + 12, corner.y + 28, live_figures_size.x - 24, pitch};
    for (const Team team : both_teams) {
        const bool home = team == Team::Home;
        write_within(pen, {home ? row.x : row.right(), corner.y + 17}, team_headline(sheet.kits, team),
                     {12, team_tint(sheet.kits, team), home ? Anchor::Left : Anchor::Right, Font::Headline},
                     row.width / 2 - 4);
    }
    for (const TeamFigure& figure : figures) {
        draw_team_figure(pen, row, figure, sheet.kits);
        row.y += pitch;
    }
    draw_shot_map(pen, {row.x, row.y + 9, row.width, map_height}, sheet, rules.rink);
}

}  // namespace bankshot
