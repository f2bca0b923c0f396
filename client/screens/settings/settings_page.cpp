#include "client/screens/settings/settings_page.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "client/screens/settings/bindings_page.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

void percent_row(Ui& ui, const Box& box, std::string_view label, double& share, const Range& range) {
    ui.slider(box, label, share, range, fmt::format("{:.0f}%", share * 100));
}

// Not a slider, which would move under the hand that drags it.
void text_size_row(Ui& ui, const Box& box, double& size) {
    const auto percent = static_cast<int>(std::lround(size * 100));
    if (const int step = ui.stepper(box, "Text size", fmt::format("{}%", percent)))
        size = std::clamp(percent + 10 * step, min_text_size_pct, max_text_size_pct) / 100.0;
}

void show_player_and_controls(Frame& frame, Box& column) {
    Ui& ui = frame.ui;
    ControlSettings& controls = frame.settings.controls;
    Volumes& volumes = frame.settings.volumes;
    caption(ui, column, "PLAYER AND SOUND");
    name_row(frame, next_row(column), frame.settings.names[0]);
    percent_row(ui, next_row(column), "Volume", volumes.overall, {});
    percent_row(ui, next_row(column), "Crowd", volumes.crowd, {});
    percent_row(ui, next_row(column), "Effects", volumes.effects, {});

    caption(ui, column, "CONTROLS");
    ui.toggle(next_row(column), "Keep to one skater", controls.keep_to_one_skater);
    percent_row(ui, next_row(column), "Stick dead zone", controls.dead_zone,
                {min_dead_zone_pct / 100.0, max_dead_zone_pct / 100.0});
    ui.toggle(next_row(column), "Swap sticks", controls.swap_sticks);
    ui.toggle(next_row(column), "Rumble", controls.rumble);
    ui.toggle(next_row(column), "Net graph", frame.settings.net_graph);
}

void show_display_and_network(Frame& frame, Box& column) {
    Ui& ui = frame.ui;
    Settings& settings = frame.settings;
    caption(ui, column, "DISPLAY");
    ui.toggle(next_row(column), "Full screen", settings.full_screen);
    text_size_row(ui, next_row(column), settings.text_size);
    if (frame.services.can_skip_vertical_sync)
        ui.toggle(next_row(column), "Vertical sync", settings.vertical_sync);
    ui.toggle(next_row(column), "Show the whole rink", settings.whole_rink);
    ui.toggle(next_row(column), "Reduced motion", settings.reduced_motion);

    caption(ui, column, "MATCHES");
    ui.toggle(next_row(column), "Goal replays", settings.goal_replays);
    ui.toggle(next_row(column), "Keep replays of my matches", settings.keep_replays);
    ui.toggle(next_row(column), "Interpolate others (smooth, but late)", settings.interpolate_others);
    ui.toggle(next_row(column), "Streamer: hide addresses, chat and hints", settings.streamer);
}

}  // namespace

void SettingsPage::show(Frame& frame) {
    constexpr double column_gap = 28;
    Box page = frame.ui.page("Settings", 900, page_height(9) + 2 * group_title_height);
    constexpr std::array<std::string_view, 3> labels{"Back", "Change keys and buttons", "Shirt and identity"};
    const std::vector<Box> buttons = cut_buttons(frame.ui, page, labels);
    {
        Columns columns{frame.ui, page, 2, column_gap};
        show_player_and_controls(frame, columns[0]);
        show_display_and_network(frame, columns[1]);
    }
    frame.ui.fit_page(page);
    if (frame.ui.back_button(buttons[0])) frame.screens.close(*this);
    if (frame.ui.button(buttons[1], labels[1]))
        frame.screens.open<BindingsPage>(frame.devices.last_used().scheme);
    if (frame.ui.button(buttons[2], labels[2])) frame.screens.open(identity_page());
}

}  // namespace bankshot
