#include "client/screens/match/match_menu.hpp"

#include <fmt/format.h>

#include "client/screens/menus/rows.hpp"
#include "client/screens/settings/settings.hpp"
#include "client/screens/settings/settings_page.hpp"
#include "client/screens/ui/hints.hpp"
#include "client/view/palette.hpp"

namespace bankshot {
namespace {

constexpr std::size_t most_invites = 8;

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
    const int entries = 4 + (playing ? 2 : 0) + (alone ? 0 : 1);
    Box page = ui.page(alone && playing ? "Paused" : "Play goes on", 380,
                       entries * (theme::button_height + theme::gap) - theme::gap);
    const auto next = [&] { return page.cut_top(theme::button_height, theme::gap); };

    bool resume = ui.button(next(), "Resume", Emphasis::Primary) || ui.back_pressed() ||
                  frame.devices.pressed(Action::Menu);
    if (ui.button(next(), playing ? "Watch from the stands" : "Play")) {
        visit_.set_role(playing ? Role::Spectator : Role::Player);
        resume = true;
    }
    if (playing && ui.button(next(), "Switch team")) {
        for (const OwnSeat& seat : visit_.session().room().own_seats) visit_.switch_team(seat.seat);
        resume = true;
    }
    if (playing && ui.button(next(), "Players on this machine")) {
        visit_.sofa().settle_on(frame.devices.last_used());
        screens.open<PlayersPage>(visit_);
    }
    if (!alone && ui.button(next(), "Invite")) screens.open<InvitePage>(visit_);
    if (ui.button(next(), "Settings")) screens.open<SettingsPage>();
    if (ui.button(next(), visit_.venue() == Venue::Hosted ? "Leave, and end it for all" : "Leave"))
        screens.close_all_but_first();
    if (resume) screens.close(*this);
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

InvitePage::InvitePage(const Visit& visit) {
    const Address& own = visit.address();
    advice_ = "Send this to a friend, who pastes it into Join.";
    if (visit.venue() == Venue::Hosted) {
        for (const std::string& host : local_addresses())
            addresses_.push_back({host, own.port, own.room, own.server_key});
        advice_ = addresses_.empty() ? "This machine is on no network, so only another window here can join."
                                     : fmt::format(
                                           "Friends on your network or VPN paste one of these into Join. "
                                           "From the internet they need your "
                                           "public address, and UDP port {} forwarded to this machine.",
                                           own.port);
    }
    if (addresses_.empty()) addresses_.push_back(own);
    addresses_.resize(std::min(addresses_.size(), most_invites));
}

void InvitePage::show(Frame& frame) {
    constexpr double width = 820;
    constexpr double advice_gap = 16;
    Ui& ui = frame.ui;
    const double advice_height = ui.paragraph_height(advice_, width);
    Box page = ui.page("Invite friends", width, advice_height + advice_gap + page_height(addresses_.size()));
    ui.paragraph(page.cut_top(advice_height, advice_gap), advice_, Face::Body, theme::soft_text);
    const Box buttons = footer(page);
    for (const Address& address : addresses_) {
        Box row = next_row(page);
        const std::string invite = to_invite(address);
        if (ui.button(row.cut_right(120, theme::gap), "Copy", Emphasis::Primary)) {
            ui.copy_to_clipboard(invite);
            ui.notify("Invite copied.");
        }
        ui.fill(row, theme::groove, theme::control_radius);
        ui.text(row.inset(14, 0), invite);
    }
    if (ui.back_button(Box{buttons}.cut_right(200), "Done")) frame.screens.close(*this);
}

}  // namespace bankshot
