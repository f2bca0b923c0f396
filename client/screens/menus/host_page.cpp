#include "client/screens/menus/host_page.hpp"

#include "client/screens/match/start.hpp"
#include "client/screens/menus/rows.hpp"
#include "client/screens/settings/settings.hpp"

namespace bankshot {

void HostPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    Box page = ui.page("Host a match", 560, page_height(9));
    const Box buttons = footer(page);
    if (ui.button(buttons.column(1, 2, theme::gap), "Start", Emphasis::Primary)) host_match(frame, password_);
    if (ui.back_button(buttons.column(0, 2, theme::gap))) frame.screens.close(*this);

    MatchSettings& match = frame.settings.hosted;
    name_row(frame, next_row(page), frame.settings.names[0]);
    password_row(frame, next_row(page), password_, "None: anyone can join");
    rules_row(ui, next_row(page), match);
    team_size_row(ui, next_row(page), match);
    periods_row(ui, next_row(page), match);
    period_length_row(ui, next_row(page), match);
    bots_row(ui, next_row(page), match);
    goalies_row(ui, next_row(page), match);
    int& port = frame.settings.host_port;
    port = std::clamp(port + ui.stepper(next_row(page), "UDP port", std::to_string(port)), least_port,
                      most_port);
}

}  // namespace bankshot
