#include "client/view/hud/box_score.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/view/hud/live_figures.hpp"
#include "client/view/hud/scoreboard.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/bot_names.hpp"
#include "common/physics/maths.hpp"
#include "common/replay/box_score.hpp"

namespace bankshot {
namespace {

constexpr Color raised = rgb(0x182743);
constexpr Color faint = rgb(0x7587A6);
constexpr Type caption_type{smallest_type, palette::soft_text, Anchor::Left};
constexpr Type soft_type{13, palette::soft_text, Anchor::Left, Font::Medium};
constexpr Type strong_type{14, palette::white, Anchor::Left};

constexpr double line_height = 23;
constexpr double second_line_height = 17;
constexpr double section_gap = 24;
constexpr double band_gap = 12;

// The smallest piece that a page break leaves whole.
struct Strip {
    double height = 0;
    std::function<void(const Pen&, const Area&)> draw;
};

struct Section {
    double width = 0;
    std::deque<Strip> strips;
};

// Sections that stand side by side.
using Band = std::vector<Section>;

Section titled_section(double width, std::string title) {
    const auto draw = [title = std::move(title)](const Pen& pen, const Area& area) {
        pen.text({area.x, area.y + 8}, title, caption_type);
        pen.line({area.x, area.y + 20}, {area.right(), area.y + 20}, 1, figures_groove);
    };
    return {width, {{24, draw}}};
}

std::string stage_of(const MatchState& match, const MatchSettings& settings) {
    if (match.in_shootout()) return match.phase == Phase::Final ? "FINAL · SO" : "SHOOTOUT";
    if (match.phase == Phase::Final) return match.period > settings.periods ? "FINAL · OT" : "FINAL";
    if (match.phase == Phase::WarmUp && match.phase_ticks > 0)
        return fmt::format("NEXT IN {}", (match.phase_ticks - 1) / ticks_per_second + 1);
    if (match.phase == Phase::WarmUp) return "LAST MATCH";
    if (match.period > settings.periods) return "OVERTIME";
    return fmt::format("{}PERIOD {}", match.phase == Phase::Intermission ? "AFTER " : "", match.period);
}

// The score is at the area's left if `side` is 1, and at its right if it is -1.
void draw_teams_result(const Pen& pen, const Area& area, const BoxScoreOf& of, Team team, double side) {
    const Kits& kits = of.sheet.kits;
    const auto score = [&](Team whose) {
        return of.match.phase == Phase::WarmUp ? of.sheet.teams[whose].goals : of.match.score[whose];
    };
    const double score_width = 1.8 * area.height;
    const auto from_outside = [&](double inset) {
        return area.centre() + Vec2{side * (area.width / 2 - inset), 0};
    };
    const Area plate{side > 0 ? area.x : area.right() - score_width, area.y, score_width, area.height};
    draw_plate(pen, area, team_shade(kits, team));
    draw_plate(pen, plate, team_color(kits, team));
    pen.text(plate.centre(), std::to_string(score(team)),
             {.size = 0.7 * area.height, .font = Font::Headline});
    fill_emblem(pen, team, from_outside(24), 7, team_tint(kits, team));
    const bool won = of.sheet.final && score(team) > score(opponent(team));
    const Anchor outer = side > 0 ? Anchor::Right : Anchor::Left;
    write_within(pen, from_outside(40) - Vec2{0, won ? 0.17 * area.height : 0}, team_headline(kits, team),
                 {0.42 * area.height, palette::white, outer, Font::Headline}, area.width - score_width - 46);
    if (won)
        pen.text(from_outside(40) + Vec2{0, 0.27 * area.height}, "WINNERS",
                 {smallest_type, palette::gold, outer, Font::Headline});
}

Section result_section(double width, const BoxScoreOf& of) {
    const auto draw_stage = [&of](const Pen& pen, const Area& area) {
        pen.text(area.centre(), stage_of(of.match, of.rules.match),
                 {.size = 17, .color = palette::gold, .font = Font::Headline});
    };
    if (width < 680) {
        const auto stacked = [&of](Team team) {
            return Strip{42, [&of, team](const Pen& pen, const Area& area) {
                             draw_teams_result(pen, {area.x, area.y + 3, area.width, 39}, of, team, -1);
                         }};
        };
        return {width, {{22, draw_stage}, stacked(Team::Home), stacked(Team::Away)}};
    }
    const auto draw = [&of, draw_stage](const Pen& pen, const Area& area) {
        const double half = area.width / 2 - 84;
        draw_plate(pen, area, raised);
        draw_stage(pen, area);
        draw_teams_result(pen, {area.x, area.y, half, area.height}, of, Team::Home, -1);
        draw_teams_result(pen, {area.right() - half, area.y, half, area.height}, of, Team::Away, 1);
    };
    return {width, {{50, draw}}};
}

struct FigureColumn {
    std::string_view title;
    std::int32_t SkaterLine::*figure;
    double width;
};

constexpr std::array<FigureColumn, 8> figure_columns{{{"G", &SkaterLine::goals, 16},
                                                      {"A", &SkaterLine::assists, 16},
                                                      {"+/-", &SkaterLine::plus_minus, 23},
                                                      {"SHOT", &SkaterLine::shots, 35},
                                                      {"PASS", &SkaterLine::passes, 33},
                                                      {"HIT", &SkaterLine::hits, 22},
                                                      {"STEAL", &SkaterLine::steals, 40},
                                                      {"BLOCK", &SkaterLine::blocks, 43}}};
constexpr double figure_columns_width = 228;
constexpr double rating_width = 76;

// With no line, these are their titles.
void draw_figure_columns(const Pen& pen, const Area& area, const SkaterLine* line) {
    const double gap = (area.width - figure_columns_width) / static_cast<double>(figure_columns.size());
    double x = area.x + gap / 2;
    for (const auto& [title, figure, width] : figure_columns) {
        const Vec2 at{std::exchange(x, x + width + gap) + width / 2, area.centre().y};
        if (line == nullptr) {
            pen.text(at, title, {.size = smallest_type, .color = palette::soft_text});
            continue;
        }
        const std::int32_t value = line->*figure;
        const bool point = figure == &SkaterLine::goals || figure == &SkaterLine::assists;
        const bool plus = figure == &SkaterLine::plus_minus && value > 0;
        const Color color = point ? palette::gold : palette::white;
        pen.text(
            at, fmt::format("{}{}", plus ? "+" : "", value),
            {.size = 14, .color = value == 0 ? faint : color, .font = point ? Font::Bold : Font::Medium});
    }
}

// Such as "1013 +13", which ends at the point.
void draw_rating(const Pen& pen, Vec2 end, const BoxScoreOf& of, const SkaterLine& line) {
    for (const RatingChange& rated : of.ratings) {
        if (rated.line >= of.sheet.skaters.size() || of.sheet.skaters[rated.line] != line) continue;
        const Color moved = rated.change > 0 ? rgb(0x3DDC97) : rgb(0xFF8FA3);
        pen.text(end - Vec2{34, 0}, std::to_string(rated.rating),
                 {13, palette::white, Anchor::Right, Font::Medium});
        pen.text(end, fmt::format("{:+}", rated.change),
                 {13, rated.change == 0 ? faint : moved, Anchor::Right});
    }
}

Section lines_section(double width, const BoxScoreOf& of, Team team) {
    constexpr double name_width = 104;
    const double ratings = of.ratings.empty() ? 0 : rating_width;
    // Where a name has no room beside its figures, it stands above them.
    const bool stacked = width < 12 + name_width + ratings + figure_columns_width + 40;
    const double columns =
        stacked ? width : std::clamp(width - ratings - 160, figure_columns_width + 40, 330.0);
    const double name_end = width - (stacked ? 6 : columns + 10);
    const double extra = stacked ? second_line_height : 0;
    const auto figures_in = [columns](const Area& area) {
        return Area{area.right() - columns, area.bottom() - line_height, columns, line_height};
    };

    Section section{width};
    section.strips.push_back(
        {line_height + extra, [=, &of](const Pen& pen, const Area& area) {
             const double y = area.y + line_height / 2;
             write_within(pen, {area.x + 6, y}, stacked ? team_headline(of.sheet.kits, team) : "SKATERS",
                          caption_type, name_end - ratings);
             if (ratings > 0)
                 pen.text({area.x + name_end, y}, "RATING",
                          {smallest_type, palette::soft_text, Anchor::Right});
             draw_figure_columns(pen, figures_in(area), nullptr);
             pen.box({area.x, area.bottom() - 2, area.width, 2}, team_tint(of.sheet.kits, team));
         }});
    for (const SkaterLine& line : lines_of(of.sheet, team)) {
        const bool striped = section.strips.size() % 2 == 0;
        section.strips.push_back({line_height + extra, [=, &of](const Pen& pen, const Area& area) {
                                      const double y = area.y + line_height / 2;
                                      const bool bot = line.name.empty();
                                      if (striped) pen.box(area, faded(raised, 0.7));
                                      write_within(pen, {area.x + 6, y}, name_on(line),
                                                   bot ? soft_type : strong_type,
                                                   name_end - 6 - (bot ? 0 : ratings));
                                      draw_rating(pen, {area.x + name_end, y}, of, line);
                                      draw_figure_columns(pen, figures_in(area), &line);
                                  }});
    }
    section.strips.push_back(
        {line_height, [&of, team](const Pen& pen, const Area& area) {
             const double y = area.centre().y;
             pen.box(area, raised);
             if (!of.rules.has_goalie(team)) return pen.text({area.x + 6, y}, "Empty net", soft_type);
             const std::string goalie = (area.width < 330 ? "" : "Goalie: ") + goalie_name(team);
             const double name = write_within(pen, {area.x + 6, y}, goalie, soft_type, area.width / 2);
             write_within(pen, {area.right() - 6, y}, saves_in_words(goalie_line(of.sheet, team)),
                          {14, palette::white, Anchor::Right, Font::Medium}, area.width - name - 20);
         }});
    return section;
}

// A goal, or an attempt in a shootout.
struct Deed {
    std::string when;
    Team team = Team::Home;
    std::string who;
    std::string how;
    std::string_view mark;
    bool scored = true;
};

void add_deed(Section& section, const Pen& ruler, const Kits& kits, const Deed& deed) {
    constexpr double indent = 84;
    const double room = section.width - indent - (deed.mark.empty() ? 0 : 56);
    const bool wraps =
        ruler.text_width(deed.who, strong_type) + 9 + ruler.text_width(deed.how, soft_type) > room;
    section.strips.push_back(
        {20 + (wraps ? second_line_height : 0), [=, &kits](const Pen& pen, const Area& area) {
             const double y = area.y + 10;
             write_within(pen, {area.x, y}, deed.when, soft_type, indent - 20);
             const Vec2 emblem{area.x + indent - 11, y};
             if (deed.scored) {
                 fill_emblem(pen, deed.team, emblem, 4.5, team_tint(kits, deed.team));
             } else {
                 outline_emblem(pen, deed.team, emblem, 4, 1, team_tint(kits, deed.team));
             }
             const double who = write_within(pen, {area.x + indent, y}, deed.who,
                                             deed.scored ? strong_type : soft_type, room);
             const Vec2 how = wraps ? Vec2{12, second_line_height} : Vec2{indent + who + 8, 0};
             write_within(pen, Vec2{area.x, y} + how, deed.how, soft_type, area.width - how.x);
             pen.text({area.right(), y}, deed.mark,
                      {smallest_type, palette::gold, Anchor::Right, Font::Headline});
         }});
}

Section goals_section(double width, const Pen& ruler, const BoxScoreOf& of) {
    const Scoresheet& sheet = of.sheet;
    MatchSettings settings = of.rules.match;
    const bool shootout = only_a_shootout(sheet, settings);
    settings.mode = shootout ? GameMode::Shootout : GameMode::Match;
    const int scored = sheet.goals_in_play(Team::Home) + sheet.goals_in_play(Team::Away);
    Section section =
        titled_section(width, shootout ? "SHOOTOUT"
                              : std::cmp_greater(scored, sheet.goals.size())
                                  ? fmt::format("LAST {} OF {} GOALS", sheet.goals.size(), scored)
                                  : "GOALS");
    const auto add = [&](const Deed& deed) { add_deed(section, ruler, sheet.kits, deed); };
    for (const ListedGoal& goal : sheet.goals) {
        // It is listed among the attempts.
        if (goal.round > 0) continue;
        const std::string assists = assists_of(goal, sheet);
        add({when_scored(goal, settings), goal.team, scorer_of(goal, sheet),
             assists.empty() ? "" : "from " + assists,
             goal.tipped     ? "TIP"
             : goal.bank     ? "BANK"
             : goal.screened ? "SCREEN"
                             : ""});
    }
    for (const ShootoutAttempt& attempt : sheet.attempts) {
        add({.when = attempt.team == Team::Home ? fmt::format("Round {}", attempt.round) : "",
             .team = attempt.team,
             .who = attempt_in_words(attempt, sheet),
             .scored = attempt.scored});
    }
    for (const Team team : both_teams) {
        if (sheet.won_shootout(team))
            add({"SO", team,
                 fmt::format("Won the shootout {}–{}", sheet.teams[team].shootout_goals,
                             sheet.teams[opponent(team)].shootout_goals)});
    }
    if (section.strips.size() == 1)
        section.strips.push_back({20, [](const Pen& pen, const Area& area) {
                                      pen.text({area.x, area.centre().y}, "None", soft_type);
                                  }});
    return section;
}

Section teams_section(double width, const BoxScoreOf& of) {
    Section section = titled_section(width, "TEAMS");
    for (const TeamFigure& figure : team_figures(of.sheet, of.rules.match)) {
        section.strips.push_back({team_figure_height, [&of, figure](const Pen& pen, const Area& area) {
                                      draw_team_figure(pen, area, figure, of.sheet.kits);
                                  }});
    }
    return section;
}

Section shots_section(double width, const BoxScoreOf& of) {
    Section section = titled_section(width, "SHOTS");
    section.strips.push_back({6 * team_figure_height, [&of](const Pen& pen, const Area& area) {
                                  draw_shot_map(pen, area.grown(-2), of.sheet, of.rules.rink);
                              }});
    return section;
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

Strip star_strip(const StarInWords& star, std::size_t place, const Kits& kits) {
    return {46, [star, place, &kits](const Pen& pen, const Area& area) {
                const Area plate{area.x, area.y, area.width, area.height - 2};
                const Vec2 centre{plate.x + 29, plate.centre().y + 1};
                draw_plate(pen, plate, raised);
                draw_plate(pen, {plate.x, plate.y, 58, plate.height}, team_color(kits, star.team));
                draw_star(pen, centre, 16);
                pen.text(centre, std::to_string(place + 1), {.size = smallest_type, .color = palette::ink});
                write_within(pen, {plate.x + 68, plate.y + 14}, star.name, {16, palette::white, Anchor::Left},
                             plate.width - 80);
                write_within(pen, {plate.x + 68, plate.y + 32}, star.feat, soft_type, plate.width - 80);
            }};
}

std::vector<Band> bands_of(double width, const Pen& ruler, const BoxScoreOf& of) {
    std::vector<Band> bands{Band{result_section(width, of)}};
    // Each section goes beside the last if there is room.
    const auto add = [&](Section section) {
        double used = 0;
        for (const Section& other : bands.back()) used += other.width + section_gap;
        if (used + section.width > width + 1) bands.emplace_back();
        bands.back().push_back(std::move(section));
    };
    const bool wide = width >= 680;
    const double half = wide ? (width - section_gap) / 2 : width;
    for (const Team team : both_teams) add(lines_section(half, of, team));

    const std::vector<StarInWords> stars = stars_in_words(of.sheet);
    if (!stars.empty()) bands.emplace_back();
    for (std::size_t place = 0; place < stars.size(); ++place) {
        if (wide || place == 0) add({wide ? (width - 2 * section_gap) / 3 : width});
        bands.back().back().strips.push_back(star_strip(stars[place], place, of.sheet.kits));
    }

    const bool three = width >= 900;
    const double shared = width - 2 * section_gap;
    bands.emplace_back();
    add(goals_section(three ? 0.44 * shared : half, ruler, of));
    add(teams_section(three ? 0.24 * shared : half, of));
    add(shots_section(three ? 0.32 * shared : width, of));
    return bands;
}

struct PlacedStrip {
    std::size_t page = 0;
    Area area;
    Strip strip;
};

double height_of(const Band& band) {
    double tallest = 0;
    for (const Section& section : band) {
        double height = 0;
        for (const Strip& strip : section.strips) height += strip.height;
        tallest = std::max(tallest, height);
    }
    return tallest;
}

// A band begins a page of its own if that keeps it whole, or if hardly any of it would fit on this one.
std::vector<PlacedStrip> paginate(std::vector<Band>&& bands, double page_height) {
    std::vector<PlacedStrip> placed;
    std::size_t page = 0;
    double top = 0;
    for (Band& band : bands) {
        const double height = height_of(band);
        bool turns = top + height > page_height &&
                     (top > page_height - 80 || (height <= page_height && top > page_height / 3));
        for (; height_of(band) > 0; turns = true) {
            if (turns) {
                ++page;
                top = 0;
            }
            double x = 0;
            double bottom = top;
            for (auto& [width, strips] : band) {
                for (double y = top; !strips.empty() && (y == 0 || y + strips.front().height <= page_height);
                     strips.pop_front()) {
                    placed.push_back({page, {x, y, width, strips.front().height}, strips.front()});
                    y += strips.front().height;
                    bottom = std::max(bottom, y);
                }
                x += width + section_gap;
            }
            top = bottom + band_gap;
        }
    }
    return placed;
}

}  // namespace

std::size_t draw_box_score(const Pen& screen_pen, const Area& room, const BoxScoreOf& of, double letters,
                           std::size_t page) {
    constexpr Vec2 least_room{290, 220};
    constexpr double max_width = 1040;
    const double scale =
        std::max(std::min({letters, room.width / least_room.x, room.height / least_room.y}), 1.0);
    const double width = std::min(room.width / scale, max_width);
    const double padding = width < 900 ? 10 : 18;
    const std::vector<PlacedStrip> placed = paginate(
        bands_of(width - 2 * padding, screen_pen.at({}, 0, scale), of), room.height / scale - 2 * padding);
    const std::size_t pages = placed.back().page + 1;
    page = std::min(page, pages - 1);

    double height = 0;
    for (const PlacedStrip& piece : placed) {
        if (piece.page == page) height = std::max(height, piece.area.bottom() + 2 * padding);
    }
    const Pen pen = screen_pen.at(room.centre() - Vec2{width, height} * (scale / 2), 0, scale);
    draw_figures_card(pen, {0, 0, width, height}, 1);
    for (const PlacedStrip& piece : placed) {
        if (piece.page == page) piece.strip.draw(pen.at({padding, padding}), piece.area);
    }
    return pages;
}

}  // namespace bankshot
