#include "client/screens/match/prompts.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "client/play/room_status.hpp"
#include "client/screens/match/controls_card.hpp"
#include "client/ui/chat.hpp"
#include "client/ui/hints.hpp"
#include "client/ui/touch_controls.hpp"

namespace bankshot {
namespace {

constexpr double margin = 16;
constexpr double padding = 12;
constexpr double newcomers_seconds = 15;

// A pad has no button to spare for the lobby, and goes there through the menu.
Hint lobby_hint(const Frame& frame, std::string text) {
    const ControlSettings& controls = frame.settings.controls;
    const Scheme scheme = frame.devices.last_used().scheme;
    const bool direct = !controls.bindings.of(scheme, Action::Lobby).empty();
    return hint_for(controls, scheme, direct ? Action::Lobby : Action::Menu, std::move(text));
}

// Clear of the banners, the box score and a spectator's figures.
Box chat_corner(const Frame& frame, const JoinedRoom& joined, bool box_score) {
    constexpr double width = 336;
    const Box screen = frame.ui.screen();
    const bool buttons = frame.devices.last_used().is_touch() && joined.on_ice();
    if (frame.ui.upright() && box_score) return {8, buttons ? 56.0 : 8.0, screen.width - 16, 50};
    // Beneath the buttons, and beside the minimap.
    if (frame.ui.upright()) return {8, buttons ? 132.0 : 84.0, screen.width - 70, 84};
    if (box_score) return {buttons ? screen.right() - margin - 390 : margin, 10, 390, 62};
    if (buttons && frame.ui.narrow()) return {8, 132, width, 70};
    if (!joined.on_ice() && !frame.ui.compact()) return {margin, 410, width, 130};
    return {margin, 72, width, frame.ui.compact() ? 110.0 : 250.0};
}

Slot thumbs_slot(const JoinedRoom& joined) {
    const std::vector<OwnSeat>& own = joined.session().room().own_seats;
    const auto found =
        std::ranges::find(own, joined.local_players().seat_of({Scheme::Touch}), &OwnSeat::seat);
    return (found == own.end() ? own.front() : *found).slot;
}

// In the corner that no thumb covers.
void show_touch_menu(Frame& frame, const JoinedRoom& joined, bool box_score) {
    std::vector<Hint> buttons{hint_for(frame.settings.controls, Scheme::Touch, Action::Menu)};
    if (joined.server_kind() != ServerKind::QuickPlay)
        buttons.push_back(hint_for(frame.settings.controls, Scheme::Touch, Action::Chat));
    // Where the scoreboard leaves no corner free, they stand beneath it.
    const bool lowered = frame.ui.narrow() && !box_score;
    draw_touch_row(frame.ui,
                   {8, lowered ? 84.0 : 8.0, 76.0 * static_cast<double>(buttons.size()), theme::row_height},
                   buttons);
}

void show_room_status(Frame& frame, Box& room, const JoinedRoom& joined) {
    const Session& session = joined.session();
    const bool urgent = !outage_in_words(session).empty() || session.room().idle_seconds_left;
    for (std::string& news : room_status(joined)) {
        std::vector<Hint> hints{{{}, std::move(news)}};
        if (session.reconnecting())
            hints.push_back(
                hint_for(frame.settings.controls, frame.devices.last_used().scheme, Action::Menu));
        draw_pill(frame.ui, room, hints, urgent ? theme::alarm : theme::prompt);
    }
    const std::optional<VoteState>& vote = session.room().vote;
    if (!vote || session.reconnecting()) return;
    std::vector<Hint> hints{{{}, vote_in_words(*vote)}};
    if (vote->may_vote) hints.push_back(lobby_hint(frame, "Vote"));
    draw_pill(frame.ui, room, hints);
}

Hint ready_prompt(const Frame& frame, const JoinedRoom& joined) {
    const std::vector<Player>& players = joined.session().room().players;
    // In the order of NextMatch.
    constexpr std::array questions{"Ready to start?", "Ready for a rematch?", "Ready for a friendly?",
                                   "Ready for the cup match?"};
    std::string text = joined.is_ready()
                           ? "You are ready"
                           : questions[static_cast<std::size_t>(next_match_in(joined.session()))];
    if (joined.is_ready() && waits_for_owner(joined.session().room()))
        text = joined.session().room().owner ? "Start the match in the lobby" : "Ready: the owner will start";
    if (players.size() > 1 && joined.server_kind() != ServerKind::QuickPlay)
        text += fmt::format("   {} of {}", std::ranges::count(players, true, &Player::ready), players.size());
    if (joined.is_ready() && !frame.devices.last_used().is_touch()) return {{}, text};
    return hint_for(frame.settings.controls, frame.devices.last_used().scheme, Action::Ready, text);
}

}  // namespace

void Prompts::show_controls(Frame& frame, Box& room, const JoinedRoom& joined, bool box_score) {
    const Session& session = joined.session();
    notice_newcomer(joined.local_players());
    // A wait for friends must not use up the time to read them.
    if (session.confirmed().match.phase != Phase::WarmUp) controls_seconds_ -= frame.seconds;
    if (frame.devices.pressed(Action::Hints))
        controls_seconds_ = controls_seconds_ > 0 ? 0 : std::numeric_limits<double>::infinity();
    if (!joined.on_ice()) return;
    if (plays_by_touch(frame, joined.local_players())) {
        if (!box_score) {
            show_touch_controls(frame, session.picture(), session.rules(), thumbs_slot(joined));
            room = room_beside_thumbs(frame.ui);
        }
        show_touch_menu(frame, joined, box_score);
        if (joined.local_players().seats().size() == 1) return;
    }
    if (controls_seconds_ > 0 && !frame.settings.streamer && !box_score)
        card_ = draw_controls_card(frame, room, joined);
}

void Prompts::show(Frame& frame, const JoinedRoom& joined, const MatchOverlay& overlay) {
    const ControlSettings& controls = frame.settings.controls;
    const LocalPlayers& local_players = joined.local_players();
    const Phase phase = joined.session().confirmed().match.phase;
    const bool hints = !frame.settings.streamer || frame.devices.last_used().is_touch();
    const bool box_score = overlay.shows_box_score();
    const bool online = joined.server_kind() != ServerKind::QuickPlay;

    Box room = frame.ui.screen().inset(frame.ui.narrow() ? 8 : margin, margin);
    show_controls(frame, room, joined, box_score);
    const Box without_prompts = room;
    if (online) draw_chat_feed(frame, chat_corner(frame, joined, box_score), joined);
    if (!joined.on_ice()) room.cut_bottom(spectators_strip_height(frame.ui));
    if (hints && !joined.session().reconnecting()) {
        std::vector<Hint> ways;
        if (joined.asks_for_ready()) ways.push_back(ready_prompt(frame, joined));
        if (joined.asks_for_ready() && online) ways.push_back(lobby_hint(frame, "Lobby"));
        if (box_score && joined.on_ice()) ways.push_back(overlay.figures_hint(frame));
        // Levels move at these breaks. They share the line if they fit, to keep clear of the box score.
        const bool at_break = phase == Phase::Intermission || phase == Phase::Final;
        std::vector<Hint> levels;
        if (std::string words = at_break && joined.on_ice() ? own_levels_in_words(joined.session()) : "";
            !words.empty())
            levels.push_back({{}, std::move(words)});
        const double width =
            hints_width(frame.ui, ways, Face::Strong) + hints_width(frame.ui, levels, Face::Strong);
        if (!levels.empty() && width + 6 * padding < room.width)
            ways.insert(ways.begin(), std::exchange(levels, {}).front());
        draw_pill(frame.ui, room, ways);
        draw_pill(frame.ui, room, levels);
    }
    show_room_status(frame, room, joined);
    footroom_ = frame.ui.screen().height - room.bottom();
    if (!joined.on_ice()) return;
    for (const LocalPlayer& seat : local_players.seats()) {
        if (!seat.away) continue;
        const std::string text =
            seat.controller
                ? fmt::format("Pad {} is unplugged: a bot is covering", seat.controller->device().pad + 1)
                : frame.settings.names[seat.id] + ": skate to take your place back";
        draw_pill(frame.ui, room, std::array{Hint{{}, text}});
    }
    const bool spare_pad =
        !seated_.empty() && std::ranges::any_of(local_players.spare_devices(frame.devices), &Device::is_pad);
    if (hints && spare_pad && !box_score && (phase != Phase::Live || controls_seconds_ > 0))
        draw_pill(
            frame.ui, room,
            std::array{hint_for(controls, Scheme::Pad, join_action(Scheme::Pad), "Join in on a spare pad")});
    // A finger's prompts are buttons, which must not hide the play either.
    if (!card_ && !box_score && room.height < without_prompts.height && plays_by_touch(frame, local_players))
        card_ = Box{without_prompts}.cut_bottom(without_prompts.height - room.height);
}

// Whoever has just picked up a device is shown its controls.
void Prompts::notice_newcomer(const LocalPlayers& local_players) {
    std::vector<Device> seated;
    for (const LocalPlayer& seat : local_players.seats()) {
        if (!seat.controller) continue;
        seated.push_back(seat.controller->device());
        if (std::ranges::count(seated_, seated.back()) > 0) continue;
        controls_seconds_ = std::max(controls_seconds_, newcomers_seconds);
    }
    seated_ = std::move(seated);
}

}  // namespace bankshot
