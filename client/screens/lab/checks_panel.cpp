#include "client/screens/lab/checks_panel.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/screens/lab/drawing.hpp"
#include "client/screens/lab/setup.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

struct CheckCells {
    CheckCells(Box row, bool stacked) {
        row = row.inset(stacked ? 10 : 16, 0);
        if (stacked) {
            check = row.cut_top(56);
            formula = row.cut_top(40);
            verdict = formula.cut_right(84);
            row.cut_top(caption_height);
            row.height = 28;
            expected = row.cut_left(row.width * 0.37);
            error = row.cut_right(row.width * 0.38);
            measured = row;
            return;
        }
        const double share = row.width / 100;
        check = row.cut_left(30 * share);
        formula = row.cut_left(18 * share);
        expected = row.cut_left(14 * share);
        measured = row.cut_left(15 * share);
        error = row.cut_left(10 * share, 3 * share);
        verdict = row;
    }

    Box check;
    Box formula;
    Box expected;
    Box measured;
    Box error;
    Box verdict;
};

void draw_figures_headings(Painter& painter, const CheckCells& columns, double y) {
    for (const auto& [box, heading] :
         {std::pair{columns.expected, "EXPECTED"}, {columns.measured, "MEASURED"}, {columns.error, "ERROR"}})
        painter.text({box.x, y, box.width, caption_height}, heading,
                     {Face::Small, theme::faint_text, Align::Right});
}

// The letters after an underscore are a subscript.
void draw_formula(Painter& painter, Box box, std::string_view formula) {
    for (bool subscript = false; !formula.empty(); subscript = !subscript) {
        const auto end =
            subscript ? formula.find_first_not_of("0abcdefghijklmnopqrstuvwxyz") : formula.find('_');
        const std::string_view run = formula.substr(0, end);
        const Face face = subscript ? Face::Small : Face::Body;
        Box place = box.cut_left(painter.text_width(run, face));
        place.y += subscript ? 5 : 0;
        painter.text(place, run, {face, theme::focus});
        formula.remove_prefix(std::min(formula.size(), run.size() + (subscript ? 0 : 1)));
    }
}

void draw_check(Painter& painter, const Box& box, const PhysicsCheck& check, bool stacked) {
    painter.fill(box, theme::row, theme::control_radius);
    const CheckCells columns{box, stacked};
    if (stacked) draw_figures_headings(painter, columns, columns.expected.y - caption_height);
    const auto figure = [&](double value) {
        return fmt::format("{:.4f}{}{}", value, check.unit.empty() ? "" : " ", check.unit);
    };
    Box words = columns.check.centred(columns.check.width, 44);
    painter.text(words.cut_top(24), check.title, {Face::Strong});
    painter.text(words, check.setup, {Face::Small, theme::faint_text});
    draw_formula(painter, columns.formula, check.formula);
    painter.text(columns.expected, figure(check.expected), {Face::Body, theme::soft_text, Align::Right});
    painter.text(columns.measured, figure(check.measured), {Face::Strong, theme::text, Align::Right});
    painter.text(columns.error, fmt::format("{:.3f}%", 100 * check.error()),
                 {Face::Body, theme::soft_text, Align::Right});

    const Color color = check.passed() ? lab_colors::good : theme::accent_lit;
    const Box badge = columns.verdict.centred(columns.verdict.width, 32);
    painter.fill(badge, faded(color, 0.16), 16);
    painter.text(badge, check.passed() ? "Passed" : "Failed", {Face::Strong, color, Align::Centre});
}

}  // namespace

bool ChecksPanel::is_stacked(const Ui& ui) {
    return ui.screen().width < 930 * ui.letters();
}

void ChecksPanel::show(Ui& ui, const Box& box) {
    const bool stacked = is_stacked(ui);
    ui.panel(box);
    Box inside = box.inset(stacked ? 8 : 24, 20);
    Box head = inside.cut_top(64, 14);
    Box choices = head;
    if (!stacked) choices = head.cut_right(520, 16).centred(520, theme::row_height);
    Grid grid{stacked ? inside : choices, ui.narrow() ? 1U : 2U, theme::row_height};
    const MatchSettings before = match_;
    rules_row(ui, grid.next(), match_.rule_set);
    ice_choice(ui, grid.next(), match_.ice, match_.rule_set);
    if (match_ != before) checks_ = run_checks(make_rules(match_));

    ui.text(head.cut_top(38),
            fmt::format("{} of {} within 1%", std::ranges::count_if(checks_, &PhysicsCheck::passed),
                        checks_.size()),
            {Face::Heading});
    ui.text(head, "Run just now on a match's engine.", {.color = theme::soft_text});

    if (!stacked) {
        const CheckCells headings{inside.cut_top(caption_height, 6), stacked};
        ui.text(headings.check, "CHECK", {Face::Small, theme::faint_text});
        ui.text(headings.formula, "CLOSED FORM", {Face::Small, theme::faint_text});
        draw_figures_headings(ui, headings, headings.check.y);
    }
    const double pitch = (inside.height + theme::gap) / static_cast<double>(checks_.size());
    for (const PhysicsCheck& check : checks_)
        draw_check(ui, inside.cut_top(pitch - theme::gap, theme::gap), check, stacked);
}

}  // namespace bankshot
