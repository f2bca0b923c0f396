#include <fmt/format.h>

#include "client/screens/drills/drill_screen.hpp"
#include "client/screens/pages.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {

void show_drills_page(Frame& frame) {
    Ui& ui = frame.ui;
    const double entry_height = ui.narrow() ? 92 : 66;
    RuleSet& rule_set = frame.settings.quick_play.rule_set;
    Box page = ui.page("Drills", 760, page_height(0) + drill_words.size() * (entry_height + theme::gap));
    const Box buttons = footer(page);
    for (std::size_t index = 0; index < drill_words.size(); ++index) {
        const auto kind = static_cast<DrillKind>(index);
        const Box entry = page.cut_top(entry_height, theme::gap);
        if (ui.button(entry, {})) frame.screens.open<DrillScreen>(kind, rule_set);
        Box inside = entry.inset(16, 8);
        const int best = best_score(frame.settings, kind, rule_set);
        Box title = inside.cut_top(26);
        ui.text(title.cut_right(110), best > 0 ? fmt::format("Best: {}", best) : "",
                {Face::Strong, theme::focus, Align::Right});
        ui.text(title, drill_words[index].title, {Face::Strong});
        ui.text(inside, drill_words[index].task, {Face::Small, theme::soft_text});
    }
    if (ui.back_button(ui.narrow() ? buttons : buttons.column(0, 2, theme::gap))) frame.screens.close_top();
    rules_row(ui, ui.narrow() ? next_row(page) : buttons.column(1, 2, theme::gap), rule_set);
    ui.fit_page(page);
}

}  // namespace bankshot
