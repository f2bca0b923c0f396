#include "client/screens/match/match_menu.hpp"

#include "client/ui/message_page.hpp"

namespace bankshot {
namespace {

void leave(Frame& frame, const JoinedRoom& joined) {
    const auto go = [](Frame& later) { later.screens.close_all_but_first(); };
    if (joined.server_kind() != ServerKind::Hosted || !joined.has_company()) return go(frame);
    ask_to_confirm(frame, "End it for everyone?", "The match runs on your machine, and stops when you leave.",
                   "Leave", go);
}

}  // namespace

void MatchMenu::show(Frame& frame) {
    Ui& ui = frame.ui;
    ScreenStack& screens = frame.screens;
    const bool alone = joined_.server_kind() == ServerKind::QuickPlay;
    const bool playing = joined_.on_ice();
    const std::size_t entries = 4U + (playing ? 2U : 0U) + (alone ? 0U : 3U);
    const std::size_t columns = ui.compact() ? 2 : 1;
    const std::size_t rows = (entries + columns - 1) / columns;
    Box page = ui.page(alone && playing ? "Paused" : "Menu", ui.compact() ? 640 : 380,
                       static_cast<double>(rows) * (theme::button_height + theme::gap) - theme::gap);
    Box row;
    std::size_t placed = 0;
    const auto next = [&] {
        if (placed % columns == 0) row = page.cut_top(theme::button_height, theme::gap);
        return row.column(placed++ % columns, columns, theme::gap);
    };

    bool done = ui.button(next(), "Resume", Emphasis::Primary) || ui.back_pressed() ||
                frame.devices.pressed(Action::Menu);
    if (!alone && ui.button(next(), "Lobby")) {
        frame.navigator.open(RoomPage::Lobby, joined_);
        done = true;
    }
    if (!alone && ui.button(next(), "Chat")) {
        frame.navigator.open(RoomPage::Chat, joined_);
        done = true;
    }
    if (!alone && ui.button(next(), "Invite")) frame.navigator.open(RoomPage::Invites, joined_);
    if (ui.button(next(), joined_.plays() ? "Watch from the stands" : "Play")) {
        joined_.set_role(joined_.plays() ? Role::Spectator : Role::Player);
        done = true;
    }
    if (playing && ui.button(next(), "Switch team")) {
        for (const OwnSeat& seat : joined_.session().room().own_seats) joined_.switch_team(seat.seat);
        done = true;
    }
    if (playing && ui.button(next(), "Players on this machine"))
        frame.navigator.open(RoomPage::LocalPlayers, joined_);
    if (ui.button(next(), "Settings")) frame.navigator.open(MenuPage::Settings);
    if (ui.button(next(), "Leave")) leave(frame, joined_);
    if (done) screens.close(*this);
}

}  // namespace bankshot
