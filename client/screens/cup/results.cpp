#include "client/screens/cup/results.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/ui/rows.hpp"
#include "client/view/scene/teams.hpp"

namespace bankshot {
namespace {

constexpr double tie_height = 52;
constexpr double tie_pitch = tie_height + 5;
constexpr double bracket_gutter = 28;

// The rim shows a dark jersey on the dark panel.
void draw_swatch(Ui& ui, const Box& box, const Kit& kit) {
    ui.pen().disc(box.centre(), 7, faded(theme::text, 0.45));
    ui.pen().disc(box.centre(), 6, jersey_color(kit.color));
}

Color color_of_side(const Fixture& fixture, Team side) {
    return fixture.winner() && fixture.winner() != fixture.teams[side] ? theme::faint_text : theme::text;
}

void draw_tie(Ui& ui, Box card, const Cup& cup, const Fixture& fixture) {
    card = card.inset(10, 3);
    for (const Team side : both_teams) {
        Box line = card.cut_top((tie_height - 6) / 2);
        if (!fixture.teams[side]) {
            ui.text(line.inset(22, 0), fixture.bye ? "Bye" : "To be decided",
                    {Face::Small, theme::faint_text});
            continue;
        }
        const Kit& kit = cup.teams[*fixture.teams[side]].kit;
        const Color color = color_of_side(fixture, side);
        draw_swatch(ui, line.cut_left(14, 8), kit);
        if (const auto& result = fixture.result) {
            const std::string score =
                result->forfeit && result->goals[side] == 0 ? "forfeit" : std::to_string(result->goals[side]);
            const Face face = result->forfeit && result->goals[side] == 0 ? Face::Small : Face::Strong;
            ui.text(line.cut_right(ui.text_width(score, face) + 1, 6), score, {face, color});
        }
        ui.text(line, kit.name, {.color = color});
    }
}

// The line from a tie to the one that its winner plays next.
void draw_way_on(Ui& ui, const Box& card, double drop) {
    const Vec2 out{card.right(), card.centre().y};
    const Vec2 in = out + Vec2{bracket_gutter, drop};
    const double middle = (out.x + in.x) / 2;
    ui.pen().path(std::array{out, Vec2{middle, out.y}, Vec2{middle, in.y}, in}, 2, theme::edge);
}

}  // namespace

std::string people_in_words(const CupTeam& team) {
    std::string people;
    for (const CupPlayer& player : team.players) people += (people.empty() ? "" : ", ") + player.name;
    return people.empty() ? "Only bots" : people;
}

void draw_team_card(Ui& ui, Box card, const CupTeam& team) {
    card = card.inset(12, 6);
    Box heading = card.cut_top(28);
    draw_swatch(ui, heading.cut_left(14, 8), team.kit);
    ui.text(heading, team.kit.name, {Face::Strong, team.withdrawn ? theme::faint_text : theme::text});
    ui.paragraph(card, team.withdrawn ? "Withdrawn" : people_in_words(team), Face::Small,
                 team.withdrawn || team.players.empty() ? theme::faint_text : theme::soft_text);
}

void draw_cup_table(Ui& ui, Box& page, const Cup& cup) {
    constexpr std::array<double, 6> widths{22, 24, 24, 24, 56, 32};
    // The largest table is as high as a page of matches.
    const auto teams = static_cast<double>(cup.teams.size());
    const double pitch = std::min(34.0, 448 / teams);
    Box box = page.cut_top(40 + teams * pitch, theme::gap);
    ui.fill(box, theme::groove, theme::control_radius);
    box = box.inset(12, 6);
    table_line(ui, box.cut_top(28), "TABLE", {"P", "W", "D", "L", "Goals", "Pts"}, widths, theme::faint_text);
    const auto champion = champion_of(cup);
    for (const CupTableRow& row : table_of(cup)) {
        Box line = box.cut_top(pitch);
        draw_swatch(ui, line.cut_left(14, 8), cup.teams[row.team].kit);
        table_line(ui, line, cup.teams[row.team].kit.name,
                   {std::to_string(row.played()), std::to_string(row.won), std::to_string(row.drawn),
                    std::to_string(row.lost), fmt::format("{}–{}", row.goals_for, row.goals_against),
                    std::to_string(row.points())},
                   widths,
                   champion == row.team            ? theme::focus
                   : cup.teams[row.team].withdrawn ? theme::faint_text
                                                   : theme::text);
    }
}

bool fixture_row(Ui& ui, Box& page, const Cup& cup, const Fixture& fixture, bool lined_up) {
    Box row = page.cut_top(theme::row_height + (ui.narrow() ? 22 : 0), ui.narrow() ? 3 : 1);
    const bool chosen = ui.button(row, {}, lined_up ? Emphasis::Plain : Emphasis::Quiet);
    const auto& result = fixture.result;
    row = row.inset(12, 0);
    // On a narrow screen the names need the whole width, so the labels have a line above them.
    Box above = ui.narrow() ? row.cut_top(26) : Box{};
    Box& labels = ui.narrow() ? above : row;
    ui.text(labels.cut_left(76),
            fmt::format("{} {}", cup.format == CupFormat::BestOfThree ? "Match" : "Round", fixture.round + 1),
            {Face::Small, theme::faint_text});
    ui.text(labels.cut_right(50),
            lined_up                    ? "now"
            : result && result->forfeit ? "forfeit"
                                        : "",
            {Face::Small, lined_up ? theme::focus : theme::faint_text, Align::Right});
    const double side_width = (row.width - 66) / 2;
    for (const Team side : both_teams) {
        const bool home = side == Team::Home;
        ui.text(home ? row.cut_left(side_width) : row.cut_right(side_width),
                cup.teams[*fixture.teams[side]].kit.name,
                {Face::Body, color_of_side(fixture, side), home ? Align::Right : Align::Left});
    }
    ui.text(row, result ? fmt::format("{}–{}", result->goals.home, result->goals.away) : "v",
            {Face::Strong, result ? theme::text : theme::faint_text, Align::Centre});
    return chosen;
}

std::optional<std::size_t> show_bracket(Ui& ui, Box& page, const Cup& cup) {
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    if (fixtures.empty()) return std::nullopt;
    const auto first_round = std::ranges::count(fixtures, 0, &Fixture::round);
    const double height = static_cast<double>(std::max<std::ptrdiff_t>(first_round, 3)) * tie_pitch;
    Columns columns{ui, page, static_cast<std::size_t>(fixtures.back().round) + 1, bracket_gutter};
    std::optional<std::size_t> chosen;
    // Each round has half the ties of the one before, and they follow it in the list.
    for (std::size_t first = 0, ties = (fixtures.size() + 1) / 2; ties > 0; first += ties, ties /= 2) {
        const int round = fixtures[first].round;
        Box& column = columns[static_cast<std::size_t>(round)];
        caption(ui, column, round_title(cup, round));
        const double pitch = ui.narrow() ? tie_pitch : height / static_cast<double>(ties);
        for (std::size_t number = first; number < first + ties; ++number) {
            const Box card = column.cut_top(pitch).centred(column.width, tie_height);
            if (ties > 1 && !ui.narrow())
                draw_way_on(ui, card, (number - first) % 2 == 0 ? pitch / 2 : -pitch / 2);
            if (fixtures[number].bye) {
                ui.outline(card, theme::row, theme::control_radius);
            } else if (ui.button(card, {}, cup.playing == number ? Emphasis::Plain : Emphasis::Quiet)) {
                chosen = number;
            }
            draw_tie(ui, card, cup, fixtures[number]);
        }
    }
    return chosen;
}

}  // namespace bankshot
