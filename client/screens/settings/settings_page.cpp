#include "client/screens/settings/settings_page.hpp"

#include <fmt/format.h>

#include "client/screens/settings/bindings_page.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

void percent_row(Ui& ui, const Box& box, std::string_view label, double& share, const Range& range) {
    ui.slider(box, label, share, range, fmt::format("{:.0f}%", share * 100));
}

void show_player_and_controls(Frame& frame, Box column) {
    Ui& ui = frame.ui;
    ControlSettings& controls = frame.settings.controls;
    caption(ui, column, "PLAYER");
    name_row(frame, next_row(column), frame.settings.names[0]);
    percent_row(ui, next_row(column), "Volume", frame.settings.volume, {});
    ui.toggle(next_row(column), "Keep replays of my matches", frame.settings.keep_replays);

    caption(ui, column, "CONTROLS");
    if (ui.button(next_row(column), "Change keys and buttons"))
        frame.screens.open<BindingsPage>(frame.devices.last_used().scheme);
    percent_row(ui, next_row(column), "Stick dead zone", controls.dead_zone,
                {least_dead_zone_pct / 100.0, most_dead_zone_pct / 100.0});
    ui.toggle(next_row(column), "Swap sticks", controls.swap_sticks);
    ui.toggle(next_row(column), "Rumble", controls.rumble);
}

void show_display_and_network(Ui& ui, Settings& settings, Box column) {
    caption(ui, column, "DISPLAY");
    ui.toggle(next_row(column), "Full screen", settings.full_screen);
    ui.toggle(next_row(column), "Vertical sync", settings.vertical_sync);
    ui.toggle(next_row(column), "Show the whole rink", settings.whole_rink);
    ui.toggle(next_row(column), "Reduced motion", settings.reduced_motion);
    ui.toggle(next_row(column), "Goal replays", settings.goal_replays);

    caption(ui, column, "ONLINE");
    ui.toggle(next_row(column), "Interpolate others (smooth, but late)", settings.interpolate_others);
    ui.toggle(next_row(column), "Streamer: hide addresses, chat and hints", settings.streamer);
}

}  // namespace

void SettingsPage::show(Frame& frame) {
    constexpr double gutter = 28;
    Box page = frame.ui.page("Settings", 900, page_height(7) + 2 * group_title_height);
    const Box buttons = footer(page);
    show_player_and_controls(frame, page.column(0, 2, gutter));
    show_display_and_network(frame.ui, frame.settings, page.column(1, 2, gutter));
    if (frame.ui.back_button(buttons)) frame.screens.close(*this);
}

}  // namespace bankshot
