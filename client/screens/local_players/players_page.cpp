#include <fmt/format.h>

#include "client/screens/pages.hpp"
#include "client/ui/hints.hpp"
#include "client/ui/rows.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"

namespace bankshot {
namespace {

std::string device_label(const LocalPlayer& seat) {
    if (!seat.controller) return "";
    const Device device = seat.controller->device();
    if (!device.is_pad()) return std::string{scheme_labels[static_cast<std::size_t>(device.scheme)]};
    return fmt::format("Pad {}{}", device.pad + 1, seat.away ? ", unplugged" : "");
}

// One hint for each kind of device that could still join.
std::vector<Hint> ways_to_join(const Frame& frame, const LocalPlayers& local_players) {
    const std::vector<Device> spare = local_players.spare_devices(frame.devices);
    std::vector<Hint> hints;
    for (const Scheme scheme : bindable_schemes) {
        if (scheme != Scheme::Pad && std::ranges::count(spare, scheme, &Device::scheme) == 0) continue;
        const std::string_view label = scheme_labels[static_cast<std::size_t>(scheme)];
        hints.push_back(hint_for(frame.settings.controls, scheme, join_action(scheme), std::string{label}));
    }
    return hints;
}

void show_seat(Frame& frame, Box row, JoinedRoom& joined, NumberRow& shirt_number, const LocalPlayer& seat,
               std::size_t number) {
    Ui& ui = frame.ui;
    const auto team = joined.team_of_seat(seat.id);
    ui.fill(row.cut_left(6, theme::gap), team ? team_tint(joined.session().kits(), *team) : theme::groove, 3);
    ui.text(row.cut_left(180, theme::gap), device_label(seat), {.color = palette::seats[number]});
    name_row(frame, row.cut_left(330, theme::gap), frame.settings.names[seat.id], "Name");
    shirt_number.show(frame, row.cut_left(70, theme::gap), frame.settings.numbers[seat.id], {});
    const Box remove = row.cut_right(100, theme::gap);
    if (ui.button(row, !team ? "No place" : joined.session().kits().title(*team)))
        joined.switch_team(seat.id);
    if (joined.local_players().seats().size() > 1 && ui.button(remove, "Remove"))
        joined.local_players().remove(seat.id);
}

}  // namespace

Page players_page(JoinedRoom& joined) {
    return [&joined, shirt_numbers = std::array<NumberRow, max_seats>{}](Frame& frame) mutable {
        Ui& ui = frame.ui;
        LocalPlayers& local_players = joined.local_players();
        // The press that joins is not also a press on the page.
        if (!ui.typing() && local_players.admit(frame.devices, KeyboardSharing::On)) ui.ignore_push();

        Box page = ui.page("Players on this machine", 920, page_height(max_seats));
        if (ui.back_button(footer(page).cut_right(200), "Done")) frame.screens.close_top();
        const std::vector<LocalPlayer> seats{local_players.seats().begin(), local_players.seats().end()};
        for (std::size_t number = 0; number < seats.size(); ++number)
            show_seat(frame, next_row(page), joined, shirt_numbers[seats[number].id], seats[number], number);

        for (std::size_t empty = seats.size(); empty < max_seats; ++empty) {
            Box row = next_row(page);
            ui.outline(row, theme::edge, theme::control_radius);
            if (empty > seats.size()) continue;
            row = row.inset(14, 0);
            ui.text(row.cut_left(140), "Press to join", {Face::Strong, theme::focus});
            draw_hints(ui, row, ways_to_join(frame, local_players));
        }
    };
}

}  // namespace bankshot
