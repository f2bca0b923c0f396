#include "client/screens/match/match_menu.hpp"

#include <fmt/format.h>

#include "client/screens/lobby/invite_page.hpp"
#include "client/screens/lobby/lobby_page.hpp"
#include "client/screens/menus/message_page.hpp"
#include "client/screens/menus/rows.hpp"
#include "client/screens/settings/settings.hpp"
#include "client/screens/settings/settings_page.hpp"
#include "client/screens/ui/hints.hpp"
#include "client/view/palette.hpp"

namespace bankshot {
namespace {

void leave(Frame& frame, const Visit& visit) {
    const auto go = [](Frame& later) { later.screens.close_all_but_first(); };
    if (visit.venue() != Venue::Hosted || !visit.has_company()) return go(frame);
    frame.screens.open<QuestionPage>(
        "End it for everyone?", "The match runs on your machine, and stops when you leave.", "Leave", go);
}

std::string device_label(const SofaSeat& seat) {
    if (!seat.controller) return "";
    const Device device = seat.controller->device();
    if (!device.is_pad()) return std::string{scheme_labels[static_cast<std::size_t>(device.scheme)]};
    return fmt::format("Pad {}{}", device.pad + 1, seat.away ? ", unplugged" : "");
}

// One hint for each kind of device that could still join.
std::vector<Hint> ways_to_join(const Frame& frame, const Sofa& sofa) {
    const std::vector<Device> spare = sofa.spare_devices(frame.devices);
    std::vector<Hint> hints;
    for (const Scheme scheme : all_schemes) {
        if (scheme != Scheme::Pad && std::ranges::count(spare, scheme, &Device::scheme) == 0) continue;
        const std::string_view label = scheme_labels[static_cast<std::size_t>(scheme)];
        hints.push_back(hint_for(frame.settings.controls, scheme, join_action(scheme), std::string{label}));
    }
    return hints;
}

}  // namespace

void MatchMenu::show(Frame& frame) {
    Ui& ui = frame.ui;
    ScreenStack& screens = frame.screens;
    const bool alone = visit_.venue() == Venue::QuickPlay;
    const bool playing = visit_.on_ice();
    const int entries = 4 + (playing ? 2 : 0) + (alone ? 0 : 3);
    Box page = ui.page(alone && playing ? "Paused" : "Menu", 380,
                       entries * (theme::button_height + theme::gap) - theme::gap);
    const auto next = [&] { return page.cut_top(theme::button_height, theme::gap); };

    bool done = ui.button(next(), "Resume", Emphasis::Primary) || ui.back_pressed() ||
                frame.devices.pressed(Action::Menu);
    if (!alone && ui.button(next(), "Lobby")) {
        screens.open<LobbyPage>(visit_);
        done = true;
    }
    if (!alone && ui.button(next(), "Chat")) {
        screens.open<ChatPage>(visit_, /*team_only=*/false, frame.devices.last_used().is_pad());
        done = true;
    }
    if (!alone && ui.button(next(), "Invite")) screens.open<InvitePage>(visit_);
    if (ui.button(next(), visit_.plays() ? "Watch from the stands" : "Play")) {
        visit_.set_role(visit_.plays() ? Role::Spectator : Role::Player);
        done = true;
    }
    if (playing && ui.button(next(), "Switch team")) {
        for (const OwnSeat& seat : visit_.session().room().own_seats) visit_.switch_team(seat.seat);
        done = true;
    }
    if (playing && ui.button(next(), "Players on this machine")) open_players_page(frame, visit_);
    if (ui.button(next(), "Settings")) screens.open<SettingsPage>();
    if (ui.button(next(), "Leave")) leave(frame, visit_);
    if (done) screens.close(*this);
}

void PlayersPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    Sofa& sofa = visit_.sofa();
    // The press that joins is not also a press on the page.
    if (!ui.typing() && sofa.admit(frame.devices, KeyboardSharing::On)) ui.ignore_push();

    Box page = ui.page("Players on this machine", 920, page_height(max_seats));
    if (ui.back_button(footer(page).cut_right(200), "Done")) frame.screens.close(*this);
    const std::vector<SofaSeat> seats{sofa.seats().begin(), sofa.seats().end()};
    for (std::size_t number = 0; number < seats.size(); ++number)
        show_seat(frame, next_row(page), seats[number], number);

    for (std::size_t empty = seats.size(); empty < max_seats; ++empty) {
        Box row = next_row(page);
        ui.outline(row, theme::edge, theme::control_radius);
        if (empty > seats.size()) continue;
        row = row.inset(14, 0);
        ui.text(row.cut_left(140), "Press to join", {Face::Strong, theme::focus});
        draw_hints(ui, row, ways_to_join(frame, sofa));
    }
}

void PlayersPage::show_seat(Frame& frame, Box row, const SofaSeat& seat, std::size_t number) {
    Ui& ui = frame.ui;
    const auto team = visit_.team_of_seat(seat.id);
    ui.fill(row.cut_left(6, theme::gap), team ? palette::team[*team] : theme::groove, 3);
    ui.text(row.cut_left(200, theme::gap), device_label(seat), {.color = palette::seats[number]});
    name_row(frame, row.cut_left(340, theme::gap), frame.settings.names[seat.id], "Name");
    const Box remove = row.cut_right(120, theme::gap);
    if (ui.button(row, !team ? "No place" : team == Team::Home ? "Home team" : "Away team"))
        visit_.switch_team(seat.id);
    if (visit_.sofa().seats().size() > 1 && ui.button(remove, "Remove")) visit_.sofa().remove(seat.id);
}

void open_players_page(Frame& frame, Visit& visit) {
    visit.sofa().settle_on(frame.devices.last_used());
    frame.screens.open<PlayersPage>(visit);
}

}  // namespace bankshot
