#include "client/screens/match/match_menu.hpp"

#include "client/ui/message_page.hpp"

namespace bankshot {
namespace {

void leave(Frame& frame, const JoinedRoom& joined) {
    const auto go = [](Frame& later) { later.screens.close_all_but_first(); };
    if (joined.server_kind() != ServerKind::Hosted || !joined.has_company()) return go(frame);
    frame.screens.open<QuestionPage>(
        "End it for everyone?", "The match runs on your machine, and stops when you leave.", "Leave", go);
}

}  // namespace

void MatchMenu::show(Frame& frame) {
    Ui& ui = frame.ui;
    ScreenStack& screens = frame.screens;
    const bool alone = joined_.server_kind() == ServerKind::QuickPlay;
    const bool playing = joined_.on_ice();
    const int entries = 4 + (playing ? 2 : 0) + (alone ? 0 : 3);
    Box page = ui.page(alone && playing ? "Paused" : "Menu", 380,
                       entries * (theme::button_height + theme::gap) - theme::gap);
    const auto next = [&] { return page.cut_top(theme::button_height, theme::gap); };

    bool done = ui.button(next(), "Resume", Emphasis::Primary) || ui.back_pressed() ||
                frame.devices.pressed(Action::Menu);
    if (!alone && ui.button(next(), "Lobby")) {
        frame.navigator.open_lobby(joined_);
        done = true;
    }
    if (!alone && ui.button(next(), "Chat")) {
        frame.navigator.open_chat(joined_, /*team_only=*/false);
        done = true;
    }
    if (!alone && ui.button(next(), "Invite")) frame.navigator.open_invites(joined_);
    if (ui.button(next(), joined_.plays() ? "Watch from the stands" : "Play")) {
        joined_.set_role(joined_.plays() ? Role::Spectator : Role::Player);
        done = true;
    }
    if (playing && ui.button(next(), "Switch team")) {
        for (const OwnSeat& seat : joined_.session().room().own_seats) joined_.switch_team(seat.seat);
        done = true;
    }
    if (playing && ui.button(next(), "Players on this machine")) frame.navigator.open_local_players(joined_);
    if (ui.button(next(), "Settings")) frame.navigator.open_settings();
    if (ui.button(next(), "Leave")) leave(frame, joined_);
    if (done) screens.close(*this);
}

}  // namespace bankshot
