#include "client/screens/match/match_screen.hpp"

#include <utility>

#include <fmt/format.h>

#include "client/play/room_status.hpp"
#include "client/screens/match/match_menu.hpp"
#include "client/ui/chat.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/touch_controls.hpp"

namespace bankshot {
namespace {

// In the order of TransportKind.
constexpr std::array<std::string_view, 3> transport_labels{"ENet", "WebRTC", "WebSocket (the fallback)"};

Scene scene_of(JoinedRoom& joined) {
    Session& session = joined.session();
    Scene scene{.world = session.picture(),
                .rules = session.rules(),
                .events = session.take_events(),
                .kits = session.kits(),
                .transport = joined.server_kind() == ServerKind::QuickPlay
                                 ? "In memory"
                                 : transport_labels[static_cast<std::size_t>(session.transport_kind())],
                .net = &session.net_report(),
                .confirmed = &session.confirmed(),
                .occasion = session.next_up().caption};
    for (const Player& player : session.room().players) {
        scene.names[player.slot] = player.name;
        scene.numbers[player.slot] = player.number;
    }
    for (const OwnSeat& seat : session.room().own_seats) scene.own_slots.push_back(seat.slot);
    return scene;
}

}  // namespace

void MatchScreen::run(Frame& frame, bool on_top) {
    if (on_top && arrived_ && joined_.on_ice()) {
        joined_.local_players().listen(frame.devices, view_.rink_point(frame.devices.pointer()),
                                       view_.rightwards());
    } else {
        joined_.local_players().let_go(frame.devices);
    }
    if (!keep_up(frame, on_top ? Attention::OnMatch : Attention::InMenu)) return;
    present(frame, on_top);
    if (champion_watch_.is_due(joined_, !broadcast_.has_highlights_to_show() && !frame.ui.typing()))
        frame.navigator.open(RoomPage::Champion, joined_);
    // Otherwise the prompts say it.
    if (on_top || joined_.server_kind() == ServerKind::QuickPlay) return;
    const bool covered = frame.screens.top().covers_match();
    frame.ui.alert(covered ? alert_in_words(joined_.session()) : outage_in_words(joined_.session()));
}

void MatchScreen::run_hidden(Frame& frame) {
    joined_.local_players().let_go(frame.devices);
    // What nobody saw is not sounded later.
    if (keep_up(frame, Attention::Elsewhere)) std::ignore = joined_.session().take_events();
}

bool MatchScreen::keep_up(Frame& frame, Attention attention) {
    Session& session = joined_.session();
    // Everyone else is spared a name that is half typed.
    if (!frame.ui.typing()) joined_.set_shirts(frame.settings.names, frame.settings.numbers);
    session.set_interpolate_others(frame.settings.interpolate_others);
    broadcast_.follow_settings(frame);
    joined_.update(frame.now, frame.seconds, attention);
    if (joined_.quick_play() != nullptr)
        joined_.quick_play()->exchange_levels(frame.settings.quick_play_levels);

    if (session.state() == SessionState::Ended) {
        frame.screens.close(*this);
        frame.navigator.match_ended(joined_, arrived_);
    }
    if (session.state() != SessionState::Joined) return false;
    if (!std::exchange(arrived_, true)) frame.navigator.match_joined(joined_);
    if (frame.devices.in_use()) joined_.note_touch(frame.now, attention);
    for (std::string& notice : joined_.take_notices()) frame.ui.notify(std::move(notice));
    return true;
}

void MatchScreen::present(Frame& frame, bool on_top) {
    Scene scene = scene_of(joined_);
    for (const OwnSeat& seat : joined_.session().room().own_seats)
        joined_.local_players().rumble(seat, scene.events, frame.devices);
    ViewOptions options{.whole_rink = frame.settings.whole_rink,
                        .reduced_motion = frame.settings.reduced_motion,
                        .net_graph = frame.settings.net_graph,
                        .backdrop = !on_top && frame.screens.top().covers_match()};
    suit_view(options, frame.ui, joined_.on_ice() && plays_by_touch(frame, joined_.local_players()));
    if (const auto card = prompts_.take_card()) keep_clear_of(options, frame.ui, *card);
    broadcast_.present(frame, scene, options);
    view_.update(scene, options, frame.window_size, frame.seconds);
    view_.play(frame.audio, frame.settings.volumes);
}

void MatchScreen::show(Frame& frame) {
    if (!arrived_) return show_connecting(frame);
    const Devices& devices = frame.devices;
    const bool walked_off =
        devices.lost_focus() && joined_.server_kind() == ServerKind::QuickPlay && joined_.on_ice();
    if (devices.pressed(Action::Menu) || walked_off) frame.screens.open<MatchMenu>(joined_);
    if (joined_.server_kind() != ServerKind::QuickPlay) {
        if (devices.pressed(Action::Lobby)) frame.navigator.open(RoomPage::Lobby, joined_);
        open_chat_if_asked(frame, joined_);
    }
    // The same key skips the highlights.
    if (devices.pressed(Action::Ready) && joined_.asks_for_ready() && !broadcast_.replaying())
        joined_.set_ready(!joined_.is_ready());
    if (devices.pressed(Action::Camera) && joined_.on_ice())
        frame.settings.whole_rink = !frame.settings.whole_rink;
    if (devices.pressed(Action::NetGraph)) frame.settings.net_graph = !frame.settings.net_graph;
    broadcast_.show(frame, view_, /*with_chat=*/joined_.server_kind() != ServerKind::QuickPlay);
    if (!broadcast_.replaying()) prompts_.show(frame, joined_, broadcast_.overlay());
}

void MatchScreen::show_connecting(Frame& frame) {
    // A quick answer should not flash a page.
    constexpr double patience_seconds = 0.4;
    waited_seconds_ += frame.seconds;
    if (waited_seconds_ < patience_seconds) return;
    const Address& address = joined_.address();
    const std::string text = fmt::format("Calling {} on port {}…", address.host, address.port);
    if (show_message(frame.ui, "Connecting", discreet(frame, text, address), "Cancel"))
        frame.screens.close(*this);
}

bool MatchScreen::draw(Canvas& canvas) {
    if (!arrived_) return false;
    view_.draw(canvas);
    broadcast_.draw(canvas, prompts_.footroom());
    return true;
}

}  // namespace bankshot
