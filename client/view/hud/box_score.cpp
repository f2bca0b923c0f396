#include "client/view/hud/box_score.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/view/hud/scoreboard.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/bot_names.hpp"
#include "common/physics/maths.hpp"
#include "common/replay/box_score.hpp"

namespace bankshot {
namespace {

constexpr Color card_rim = rgb(0x6C82A8);
constexpr Color raised = rgb(0x182743);
constexpr Color groove = rgb(0x26375A);
constexpr Color faint = rgb(0x7587A6);

constexpr double box_width = 1040;
constexpr double padding = 20;
constexpr double row_height = 23;
constexpr std::size_t max_rows = 7;
constexpr double lower_height = 206;
constexpr double stars_height = 54;

Type caption_type(Anchor anchor = Anchor::Left) {
    return {.size = 11, .color = palette::soft_text, .anchor = anchor};
}

void draw_card(const Pen& pen, const Area& area, double opacity) {
    pen.box(area.grown(1), faded(card_rim, 0.6), 9);
    pen.box(area, faded(palette::panel, opacity), 8);
}

void draw_heading(const Pen& pen, const Area& area, std::string_view words) {
    pen.text({area.x, area.y + 8}, words, caption_type());
    pen.line({area.x, area.y + 20}, {area.right(), area.y + 20}, 1, groove);
}

// Each figure is a bar that the two teams share.
void draw_team_figures(const Pen& pen, const Area& area, const Scoresheet& sheet) {
    const std::vector<TeamFigure> figures = team_figures(sheet);
    const double pitch = area.height / static_cast<double>(figures.size());
    double y = area.y + pitch / 2 - 4;
    for (const auto& [label, amount, shown] : figures) {
        pen.text({area.centre().x, y}, label,
                 {.size = 12, .color = palette::soft_text, .font = Font::Medium});
        pen.text({area.x, y}, shown.home, {.size = 14, .anchor = Anchor::Left});
        pen.text({area.right(), y}, shown.away, {.size = 14, .anchor = Anchor::Right});
        pen.box({area.x, y + 10, area.width, 3}, groove);
        if (const double total = amount.home + amount.away; total > 0) {
            const double home = (area.width - 2) * amount.home / total;
            if (amount.home > 0) pen.box({area.x, y + 10, home, 3}, team_tint(sheet.kits, Team::Home));
            if (amount.away > 0)
                pen.box({area.x + home + 2, y + 10, area.width - 2 - home, 3},
                        team_tint(sheet.kits, Team::Away));
        }
        y += pitch;
    }
}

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

// The map fills the width, and has its key beneath it.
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
    map.ring({}, rink.circle_radius(), hair, groove);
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
    Vec2 at{centre.x - 88, centre.y + rink.half_width * scale + 15};
    for (const auto& [result, word] : {std::pair{ShotResult::Scored, "Goal"},
                                       {ShotResult::Saved, "Saved"},
                                       {ShotResult::Wide, "Missed"}}) {
        const Type type{11, palette::soft_text, Anchor::Left, Font::Medium};
        draw_shot(pen, at, Team::Home, result,
                  result == ShotResult::Scored ? palette::panel : palette::soft_text);
        pen.text(at + Vec2{9, 0}, word, type);
        at.x += pen.text_width(word, type) + 34;
    }
}

std::string stage_of(const MatchState& match, const MatchSettings& settings) {
    if (match.in_shootout()) return match.phase == Phase::Final ? "FINAL · SO" : "SHOOTOUT";
    if (match.phase == Phase::Final) return match.period > settings.periods ? "FINAL · OT" : "FINAL";
    if (match.phase == Phase::WarmUp) return "LAST MATCH";
    if (match.period > settings.periods) return "OVERTIME";
    return fmt::format("{}PERIOD {}", match.phase == Phase::Intermission ? "AFTER " : "", match.period);
}

void draw_result(const Pen& pen, const Area& area, const Scoresheet& sheet, const MatchState& match,
                 const Rules& rules) {
    const Vec2 centre = area.centre();
    const auto score = [&](Team team) {
        return match.phase == Phase::WarmUp ? sheet.teams[team].goals : match.score[team];
    };
    const auto plate = [&](double from, double to, Color color) {
        draw_plate(pen, {centre.x + std::min(from, to), area.y, std::abs(to - from), area.height}, color);
    };
    plate(-100, 100, raised);
    pen.text(centre, stage_of(match, rules.match),
             {.size = 18, .color = palette::gold, .font = Font::Headline});
    for (const Team team : both_teams) {
        const double side = team == Team::Home ? -1 : 1;
        const Anchor outer = team == Team::Home ? Anchor::Left : Anchor::Right;
        plate(side * 94, side * 200, team_color(sheet.kits, team));
        plate(side * 194, side * area.width / 2, team_shade(sheet.kits, team));
        pen.text(centre + Vec2{side * 147 - 1, 0}, std::to_string(score(team)),
                 {.size = 40, .font = Font::Headline});
        fill_emblem(pen, team, centre + Vec2{side * (area.width / 2 - 34), 0}, 8,
                    team_tint(sheet.kits, team));
        const bool won = match.phase == Phase::Final && score(team) > score(opponent(team));
        const Type name{sheet.kits[team].name.empty() ? 26.0 : 21.0, palette::white, outer, Font::Headline};
        pen.text(centre + Vec2{side * (area.width / 2 - 56), won ? -8.0 : 0},
                 pen.fitted(team_headline(sheet.kits, team), name, area.width / 2 - 270), name);
        if (won)
            pen.text(centre + Vec2{side * (area.width / 2 - 56), 16}, "WINNERS",
                     {13, palette::gold, outer, Font::Headline});
    }
}

// If there are too many, bots give up their rows before people do.
std::vector<SkaterLine> rows_of(const Scoresheet& sheet, Team team) {
    std::vector<SkaterLine> lines = lines_of(sheet, team);
    for (std::size_t index = lines.size(); index-- > 0 && lines.size() > max_rows;) {
        if (lines[index].name.empty()) lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(index));
    }
    lines.resize(std::min(lines.size(), max_rows));
    return lines;
}

void draw_lines(const Pen& pen, const Area& area, const Scoresheet& sheet, Team team, const Rules& rules) {
    struct Column {
        std::string_view title;
        std::int32_t SkaterLine::*figure;
        double from_right;
    };
    constexpr std::array<Column, 8> columns{{{"G", &SkaterLine::goals, 304},
                                             {"A", &SkaterLine::assists, 278},
                                             {"+/-", &SkaterLine::plus_minus, 248},
                                             {"SHOT", &SkaterLine::shots, 208},
                                             {"PASS", &SkaterLine::passes, 163},
                                             {"HIT", &SkaterLine::hits, 123},
                                             {"STEAL", &SkaterLine::steals, 79},
                                             {"BLOCK", &SkaterLine::blocks, 27}}};
    const double left = area.x + 8;
    pen.text({left, area.y + 8}, "SKATERS", caption_type());
    for (const Column& column : columns)
        pen.text({area.right() - column.from_right, area.y + 8}, column.title, caption_type(Anchor::Middle));
    pen.line({area.x, area.y + 20}, {area.right(), area.y + 20}, 2, team_tint(sheet.kits, team));

    double y = area.y + row_height * 1.5;
    bool striped = false;
    for (const SkaterLine& line : rows_of(sheet, team)) {
        if (std::exchange(striped, !striped))
            pen.box({area.x, y - row_height / 2, area.width, row_height}, faded(raised, 0.7));
        const Type name = line.name.empty() ? Type{14, palette::soft_text, Anchor::Left, Font::Medium}
                                            : Type{14, palette::white, Anchor::Left};
        pen.text({left, y}, pen.fitted(name_on(line), name, area.width - columns[0].from_right - 22), name);
        for (const Column& column : columns) {
            const std::int32_t value = line.*column.figure;
            const bool point = column.figure == &SkaterLine::goals || column.figure == &SkaterLine::assists;
            const bool plus = column.figure == &SkaterLine::plus_minus && value > 0;
            pen.text({area.right() - column.from_right, y}, fmt::format("{}{}", plus ? "+" : "", value),
                     {.size = 14,
                      .color = value == 0 ? faint
                               : point    ? palette::gold
                                          : palette::white,
                      .font = point ? Font::Bold : Font::Medium});
        }
        y += row_height;
    }

    y = area.bottom() - row_height / 2;
    pen.box({area.x, y - row_height / 2, area.width, row_height}, raised);
    pen.text({left, y}, rules.has_goalie(team) ? "Goalie: " + goalie_name(team) : "Empty net",
             {14, palette::soft_text, Anchor::Left, Font::Medium});
    if (!rules.has_goalie(team)) return;
    pen.text({area.right() - 8, y}, saves_in_words(goalie_line(sheet, team)),
             {14, palette::white, Anchor::Right, Font::Medium});
}

void draw_goals(const Pen& pen, const Area& area, const Scoresheet& sheet, const Rules& rules) {
    constexpr std::size_t max_lines = 10;
    const Team winner = sheet.won_shootout(Team::Home) ? Team::Home : Team::Away;
    const std::size_t shootout_lines = sheet.won_shootout(winner) ? 1 : 0;
    const std::size_t shown = std::min(sheet.goals.size(), max_lines - shootout_lines);
    const auto scored = static_cast<std::size_t>(sheet.goals_in_play(Team::Home)) +
                        static_cast<std::size_t>(sheet.goals_in_play(Team::Away));
    draw_heading(pen, area, scored > shown ? fmt::format("LAST {} OF {} GOALS", shown, scored) : "GOALS");
    const Type soft{13, palette::soft_text, Anchor::Left, Font::Medium};
    const Type strong{14, palette::white, Anchor::Left};
    if (shown + shootout_lines == 0) return pen.text({area.x, area.y + 38}, "None", soft);

    const double pitch = std::min(26.0, (area.height - 24) / static_cast<double>(shown + shootout_lines));
    double y = area.y + 24 + pitch / 2;
    for (const ListedGoal& goal : std::span{sheet.goals}.last(shown)) {
        pen.text({area.x, y}, period_label(goal.period, rules.match), soft);
        pen.text({area.x + 66, y}, minutes_and_seconds(goal.clock_seconds),
                 {13, palette::white, Anchor::Right, Font::Medium});
        fill_emblem(pen, goal.team, {area.x + 82, y}, 4.5, team_tint(sheet.kits, goal.team));
        const std::string scorer = pen.fitted(scorer_of(goal, sheet), strong, 130);
        pen.text({area.x + 95, y}, scorer, strong);
        const double after = area.x + 103 + pen.text_width(scorer, strong);
        const std::string_view kind = goal.tipped     ? "TIP"
                                      : goal.bank     ? "BANK"
                                      : goal.screened ? "SCREEN"
                                                      : "";
        const std::string assists = assists_of(goal, sheet);
        pen.text({after, y},
                 pen.fitted(assists.empty() ? "unassisted" : "from " + assists, soft,
                            area.right() - after - (kind.empty() ? 0 : 56)),
                 soft);
        if (!kind.empty())
            pen.text({area.right(), y}, kind, {11, palette::gold, Anchor::Right, Font::Headline});
        y += pitch;
    }
    if (shootout_lines == 0) return;
    pen.text({area.x, y}, "SO", soft);
    fill_emblem(pen, winner, {area.x + 82, y}, 4.5, team_tint(sheet.kits, winner));
    pen.text({area.x + 95, y},
             fmt::format("Won the shootout {}–{}", sheet.teams[winner].shootout_goals,
                         sheet.teams[opponent(winner)].shootout_goals),
             strong);
}

void draw_star(const Pen& pen, Vec2 centre, double radius) {
    std::array<Vec2, 5> heart;
    for (std::size_t point = 0; point < heart.size(); ++point) {
        const double angle = -pi / 2 + 2 * pi / 5 * static_cast<double>(point);
        heart[point] = centre + direction(angle + pi / 5) * (0.45 * radius);
        pen.polygon({centre, centre + direction(angle - pi / 5) * (0.45 * radius),
                     centre + direction(angle) * radius, heart[point]},
                    palette::gold);
    }
    pen.polygon(heart, palette::gold);
}

void draw_stars(const Pen& pen, const Area& area, const std::vector<StarInWords>& stars, const Kits& kits) {
    constexpr std::array places{"FIRST STAR", "SECOND STAR", "THIRD STAR"};
    const double pitch = area.width / 3;
    for (std::size_t place = 0; place < stars.size(); ++place) {
        const auto& [team, name, feat] = stars[place];
        const Area plate{area.x + pitch * static_cast<double>(place), area.y, pitch + 2, area.height};
        draw_plate(pen, plate, raised);
        draw_plate(pen, {plate.x, plate.y, 66, plate.height}, team_color(kits, team));
        draw_star(pen, {plate.x + 33, plate.centre().y + 1}, 16);
        pen.text({plate.x + 33, plate.centre().y + 1}, std::to_string(place + 1),
                 {.size = 12, .color = palette::ink});
        const Type strong{17, palette::white, Anchor::Left};
        const Type label{10, palette::gold, Anchor::Right};
        const double room = plate.width - 78 - 26 - pen.text_width(places[place], label);
        pen.text({plate.x + 78, plate.y + 18}, pen.fitted(name, strong, room), strong);
        pen.text({plate.right() - 18, plate.y + 18}, places[place], label);
        pen.text({plate.x + 78, plate.y + 38}, feat, {13, palette::soft_text, Anchor::Left, Font::Medium});
    }
}

}  // namespace

void draw_live_figures(const Pen& pen, Vec2 corner, const Scoresheet& sheet, const Rink& rink) {
    constexpr double width = live_figures_size.x;
    draw_card(pen, {corner.x, corner.y, width, live_figures_size.y}, 0.94);
    const double left = corner.x + 12;
    const double right = corner.x + width - 12;
    for (const Team team : both_teams) {
        const bool home = team == Team::Home;
        const Type type{12, team_tint(sheet.kits, team), home ? Anchor::Left : Anchor::Right, Font::Headline};
        pen.text({home ? left : right, corner.y + 17},
                 pen.fitted(team_headline(sheet.kits, team), type, (right - left) / 2 - 4), type);
    }
    draw_team_figures(pen, {left, corner.y + 28, right - left, 162}, sheet);
    draw_shot_map(pen, {left, corner.y + 199, right - left, 108}, sheet, rink);
}

void draw_box_score(const Pen& screen_pen, const Area& room, const Scoresheet& sheet, const MatchState& match,
                    const Rules& rules) {
    constexpr double result_height = 56;
    constexpr double gap = 16;
    const std::vector<StarInWords> stars = stars_in_words(sheet);
    const std::size_t rows = std::max(rows_of(sheet, Team::Home).size(), rows_of(sheet, Team::Away).size());
    const double lines_height = row_height * static_cast<double>(rows + 2) + 2;
    const double upper_height = 2 * padding + result_height + gap + lines_height;
    const double whole_height = upper_height + gap + lower_height + (stars.empty() ? 0 : stars_height + gap);
    // On a phone the result and the lines are worth more than all of it in letters too small to read.
    const bool whole = room.height > 0.75 * whole_height;
    const double height = whole ? whole_height : upper_height;
    const double scale = std::min({1.0, room.width / box_width, room.height / height});
    const Pen pen = screen_pen.at(room.centre() - Vec2{box_width, height} * (scale / 2), 0, scale);

    draw_card(pen, {0, 0, box_width, height}, 1);
    const double width = box_width - 2 * padding;
    draw_result(pen, {padding, padding, width, result_height}, sheet, match, rules);
    double y = padding + result_height + gap;
    const double half = (width - 24) / 2;
    draw_lines(pen, {padding, y, half, lines_height}, sheet, Team::Home, rules);
    draw_lines(pen, {padding + width - half, y, half, lines_height}, sheet, Team::Away, rules);

    if (!whole) return;
    y += lines_height + gap;
    const Area figures{padding + 400, y, 240, lower_height};
    const Area map{figures.right() + 24, y, padding + width - figures.right() - 24, lower_height};
    draw_goals(pen, {padding, y, 376, lower_height}, sheet, rules);
    draw_heading(pen, figures, "TEAMS");
    draw_team_figures(pen, {figures.x, y + 26, figures.width, lower_height - 26}, sheet);
    draw_heading(pen, map, "SHOTS");
    draw_shot_map(pen, {map.x + 1, y + 28, map.width - 2, lower_height - 26}, sheet, rules.rink);
    draw_stars(pen, {padding, y + lower_height + gap, width, stars_height}, stars, sheet.kits);
}

}  // namespace bankshot
