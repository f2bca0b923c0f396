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

void show_ways_to_join(Ui& ui, Box& page, const std::vector<Hint>& ways) {
    const double beside_title = ui.narrow() ? 0 : 150;
    const auto lines = wrapped_hints(ui, ways, page.width - 28 - beside_title);
    const auto rows = static_cast<double>(lines.size() + (ui.narrow() ? 1 : 0));
    const Box box = page.cut_top(rows * theme::row_height, theme::gap);
    ui.outline(box, theme::edge, theme::control_radius);
    Box inside = box.inset(14, 0);
    ui.text(ui.narrow() ? inside.cut_top(theme::row_height) : inside.cut_left(beside_title), "Press to join",
            {Face::Strong, theme::focus});
    for (const auto line : lines) draw_hints(ui, inside.cut_top(theme::row_height), line);
}

void show_seat(Frame& frame, Box& page, JoinedRoom& joined, NumberRow& shirt_number, const LocalPlayer& seat,
               std::size_t number) {
    Ui& ui = frame.ui;
    const auto team = joined.team_of_seat(seat.id);
    const Color tint = team ? team_tint(joined.session().kits(), *team) : theme::groove;
    // A narrow screen has the shirt in one row, and the rest in the next.
    Box shirt = ui.narrow() ? next_row(page) : Box{};
    Box row = next_row(page);
    ui.fill(row.cut_left(6, theme::gap), tint, 3);
    ui.text(row.cut_left(ui.narrow() ? 100 : 180, theme::gap), device_label(seat),
            {.color = palette::seats[number]});
    if (!ui.narrow()) shirt = row.cut_left(row.width * 0.6, theme::gap);
    const Box number_box = shirt.cut_right(70, theme::gap);
    name_row(frame, shirt, frame.settings.names[seat.id], "Name");
    shirt_number.show(frame, number_box, frame.settings.numbers[seat.id], {});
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
            show_seat(frame, page, joined, shirt_numbers[seats[number].id], seats[number], number);

        if (seats.size() < max_seats) show_ways_to_join(ui, page, ways_to_join(frame, local_players));
        for (std::size_t empty = seats.size() + 1; empty < max_seats && !ui.narrow(); ++empty)
            ui.outline(next_row(page), theme::edge, theme::control_radius);
        ui.fit_page(page);
    };
}

}  // namespace bankshot
