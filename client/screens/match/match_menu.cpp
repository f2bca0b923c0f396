#include "client/screens/match/match_menu.hpp"

#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

void leave(Frame& frame, const JoinedRoom& joined) {
    const auto go = [](Frame& later) { later.screens.close_all_but_first(); };
    if (joined.server_kind() == ServerKind::Hosted && joined.has_company()) {
        ask_to_confirm(frame, "End it for everyone?",
                       "The match runs on your machine, and stops when you leave.", "Leave", go);
    } else if (joined.on_ice() && !joined.between_matches()) {
        ask_to_confirm(
            frame, "Leave the match?",
            joined.server_kind() == ServerKind::Remote ? "It goes on without you." : "It ends unfinished.",
            "Leave", go);
    } else {
        go(frame);
    }
}

}  // namespace

void MatchMenu::show(Frame& frame) {
    Ui& ui = frame.ui;
    ScreenStack& screens = frame.screens;
    const bool alone = joined_.server_kind() == ServerKind::QuickPlay;
    const bool playing = joined_.on_ice();
    const std::size_t columns = ui.compact() && !ui.upright() ? 2 : 1;
    Box page = ui.page(alone && playing ? "Paused" : "Menu", columns == 2 ? 640 : 380,
                       page_height((alone ? 5 : 8) / columns));
    Grid grid{page, columns, theme::button_height};

    bool done = ui.button(grid.next(), "Resume", Emphasis::Primary) || ui.back_pressed() ||
                frame.devices.pressed(Action::Menu);
    if (!alone && ui.button(grid.next(), "Lobby")) {
        frame.navigator.open(RoomPage::Lobby, joined_);
        done = true;
    }
    if (!alone && ui.button(grid.next(), "Chat")) {
        frame.navigator.open(RoomPage::Chat, joined_);
        done = true;
    }
    if (!alone && ui.button(grid.next(), "Invite")) frame.navigator.open(RoomPage::Invites, joined_);
    if (ui.button(grid.next(), joined_.plays() ? "Watch from the stands" : "Play")) {
        joined_.set_role(joined_.plays() ? Role::Spectator : Role::Player);
        done = true;
    }
    if (playing && ui.button(grid.next(), "Switch team")) {
        for (const OwnSeat& seat : joined_.session().room().own_seats) joined_.switch_team(seat.seat);
        done = true;
    }
    if (playing && ui.button(grid.next(), "Players on this machine"))
        frame.navigator.open(RoomPage::LocalPlayers, joined_);
    if (ui.button(grid.next(), "Settings")) frame.navigator.open(MenuPage::Settings);
    if (ui.button(grid.next(), "Leave")) leave(frame, joined_);
    if (done) screens.close(*this);
    ui.fit_page(page);
}

}  // namespace bankshot
