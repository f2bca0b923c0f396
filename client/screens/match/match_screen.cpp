#include "client/screens/match/match_screen.hpp"

#include <utility>

#include <fmt/format.h>

#include "client/screens/lobby/invite_page.hpp"
#include "client/screens/lobby/lobby_page.hpp"
#include "client/screens/match/match_menu.hpp"
#include "client/screens/menus/message_page.hpp"
#include "client/screens/settings/settings.hpp"

namespace bankshot {
namespace {

Scene scene_of(Session& session) {
    Scene scene{.world = session.picture(),
                .rules = session.rules(),
                .events = session.take_events(),
                .net = &session.net_report(),
                .confirmed = &session.confirmed()};
    for (const Player& player : session.room().players) scene.names[player.slot] = player.name;
    for (const OwnSeat& seat : session.room().own_seats) scene.own_slots.push_back(seat.slot);
    return scene;
}

}  // namespace

void MatchScreen::run(Frame& frame, bool on_top) {
    Session& session = visit_.session();
    if (on_top && arrived_ && visit_.on_ice()) {
        visit_.sofa().listen(frame.devices, view_.rink_point(frame.devices.pointer()));
    } else {
        visit_.sofa().let_go(frame.devices);
    }
    // Everyone else is spared a name that is half typed.
    if (!frame.ui.typing()) visit_.set_names(frame.settings.names);
    session.set_interpolate_others(frame.settings.interpolate_others);
    broadcast_.follow_settings(frame);
    visit_.update(frame.now, /*in_menu=*/!on_top);

    if (session.state() == SessionState::Ended) return end(frame);
    if (session.state() != SessionState::Joined) return;
    if (!std::exchange(arrived_, true)) {
        note_arrival(frame, visit_);
        if (visit_.venue() == Venue::Hosted || visit_.plan().call.open)
            frame.screens.open<InvitePage>(visit_);
    }
    for (std::string& notice : visit_.take_notices()) frame.ui.notify(std::move(notice));
    present(frame, on_top);
}

void MatchScreen::present(Frame& frame, bool on_top) {
    Scene scene = scene_of(visit_.session());
    for (const OwnSeat& seat : visit_.session().room().own_seats)
        visit_.sofa().rumble(seat, scene.events, frame.devices);
    ViewOptions options{.whole_rink = frame.settings.whole_rink,
                        .reduced_motion = frame.settings.reduced_motion,
                        .net_graph = net_graph_,
                        .backdrop = !on_top && frame.screens.top().covers_match(),
                        .card = prompts_.take_card()};
    broadcast_.present(frame, scene, options);
    view_.update(scene, options, frame.window_size, frame.seconds);
    view_.play(frame.audio, frame.settings.volume);
}

void MatchScreen::end(Frame& frame) {
    frame.screens.close(*this);
    follow_up(frame, visit_, arrived_);
}

void MatchScreen::show(Frame& frame) {
    if (!arrived_) return show_connecting(frame);
    const Devices& devices = frame.devices;
    const bool walked_off = devices.lost_focus() && visit_.venue() == Venue::QuickPlay && visit_.on_ice();
    if (devices.pressed(Action::Menu) || walked_off) frame.screens.open<MatchMenu>(visit_);
    if (visit_.venue() != Venue::QuickPlay) {
        if (devices.pressed(Action::Lobby)) frame.screens.open<LobbyPage>(visit_);
        open_chat_if_asked(frame, visit_);
    }
    if (devices.pressed(Action::Ready) && visit_.asks_for_ready())
        visit_.session().send(SetReady{!visit_.is_ready()});
    if (devices.pressed(Action::Camera) && visit_.on_ice())
        frame.settings.whole_rink = !frame.settings.whole_rink;
    if (devices.pressed(Action::NetGraph)) net_graph_ = !net_graph_;
    broadcast_.show(frame, view_, /*with_chat=*/visit_.venue() != Venue::QuickPlay);
    if (!broadcast_.replaying() || visit_.session().reconnecting()) prompts_.show(frame, visit_, view_);
}

void MatchScreen::show_connecting(Frame& frame) {
    // A quick answer should not flash a page.
    constexpr double patience_seconds = 0.4;
    waited_seconds_ += frame.seconds;
    if (waited_seconds_ < patience_seconds) return;
    const Address& address = visit_.address();
    const std::string text = fmt::format("Calling {} on port {}…", address.host, address.port);
    if (show_message(frame.ui, "Connecting", discreet(frame, text, address), "Cancel"))
        frame.screens.close(*this);
}

bool MatchScreen::draw(Canvas& canvas) {
    if (!arrived_) return false;
    view_.draw(canvas);
    broadcast_.draw(canvas);
    return true;
}

}  // namespace bankshot
