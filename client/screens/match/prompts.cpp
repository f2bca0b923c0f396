#include "client/screens/match/prompts.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "client/play/room_status.hpp"
#include "client/ui/chat.hpp"
#include "client/ui/hints.hpp"

namespace bankshot {
namespace {

constexpr double margin = 16;
constexpr double padding = 12;
constexpr double spectator_hints_height = 44;
constexpr double newcomers_seconds = 15;

std::vector<Hint> controls_of(const ControlSettings& controls, Scheme scheme, const JoinedRoom& joined) {
    std::vector<Hint> hints;
    const auto add = [&](std::initializer_list<Action> actions) {
        for (const Action action : actions) hints.push_back(hint_for(controls, scheme, action));
    };
    add({Action::Up});
    if (const auto aim = aim_hint(controls, scheme)) hints.push_back(*aim);
    add({Action::Shoot, Action::Pass, Action::Check, Action::Sprint, Action::Bank});
    if (joined.session().rules().puck.aerial) add({Action::Lift});
    if (joined.server_kind() != ServerKind::QuickPlay) {
        add({Action::Chat});
        if (!controls.bindings.of(scheme, Action::Lobby).empty()) add({Action::Lobby});
    }
    add({Action::Camera, Action::Hints, Action::Menu});
    return hints;
}

// Returns where the card is.
Box draw_controls(Ui& ui, const std::vector<Hint>& hints, bool on_right) {
    constexpr double line_height = 28;
    double keys_width = 0;
    double text_width = 0;
    for (const Hint& hint : hints) {
        keys_width = std::max(keys_width, hints_width(ui, std::array{Hint{hint.keys}}));
        text_width = std::max(text_width, ui.text_width(hint.text, Face::Small));
    }
    const double width = keys_width + text_width;
    const double height = line_height * static_cast<double>(hints.size());
    Box room = ui.screen().inset(margin, margin);
    const Box card = on_right ? room.cut_right(width + 2 * padding).cut_top(height + padding)
                              : room.cut_left(width + 2 * padding).cut_bottom(height + padding);
    ui.fill(card, theme::prompt, theme::control_radius);
    Box lines = card.inset(padding, padding / 2);
    for (const Hint& hint : hints) {
        Box line = lines.cut_top(line_height);
        line.cut_left(keys_width - hints_width(ui, std::array{Hint{hint.keys}}));
        draw_hints(ui, line, {&hint, 1});
    }
    return card;
}

bool hides_own_skater(const Box& box, const Ui& ui, const Session& session, const MatchView& view) {
    constexpr double skater_points = 24;
    return std::ranges::any_of(session.room().own_seats, [&](OwnSeat own) {
        const Vec2 pixel = view.pixel_of(session.picture().skaters[own.slot].position);
        return box.inset(-skater_points, -skater_points).contains(pixel / ui.pixels_per_point());
    });
}

// Stacks upwards from the bottom of `room`.
void draw_prompt(Ui& ui, Box& room, const std::vector<Hint>& hints, Color ground = theme::prompt) {
    constexpr double height = 40;
    if (hints.empty()) return;
    const Box pill = room.cut_bottom(height, theme::gap)
                         .centred(hints_width(ui, hints, Face::Strong) + 3 * padding, height);
    ui.fill(pill, ground, height / 2);
    draw_hints(ui, pill.inset(1.5 * padding, 0), hints, Face::Strong);
}

// A pad has no button to spare for the lobby, and goes there through the menu.
Hint lobby_hint(const Frame& frame, std::string text) {
    const ControlSettings& controls = frame.settings.controls;
    const Scheme scheme = frame.devices.last_used().scheme;
    const bool direct = !controls.bindings.of(scheme, Action::Lobby).empty();
    return hint_for(controls, scheme, direct ? Action::Lobby : Action::Menu, std::move(text));
}

// Clear of the banners, the box score and a spectator's figures.
Box chat_corner(const JoinedRoom& joined) {
    constexpr double width = 336;
    const Phase phase = joined.session().confirmed().match.phase;
    if (phase == Phase::Intermission || phase == Phase::Final) return {margin, 10, 390, 62};
    return joined.on_ice() ? Box{margin, margin, width, 250} : Box{margin, 410, width, 130};
}

void show_room_status(Frame& frame, Box& room, const JoinedRoom& joined) {
    const Session& session = joined.session();
    const bool urgent = session.reconnecting() || session.room().idle_seconds_left;
    for (std::string& news : room_status(joined)) {
        std::vector<Hint> hints{{{}, std::move(news)}};
        if (session.reconnecting())
            hints.push_back(
                hint_for(frame.settings.controls, frame.devices.last_used().scheme, Action::Menu));
        draw_prompt(frame.ui, room, hints, urgent ? theme::alarm : theme::prompt);
    }
    const std::optional<VoteState>& vote = session.room().vote;
    if (!vote || session.reconnecting()) return;
    std::vector<Hint> hints{{{}, vote_in_words(*vote)}};
    if (vote->may_vote) hints.push_back(lobby_hint(frame, "Vote"));
    draw_prompt(frame.ui, room, hints);
}

Hint ready_prompt(const Frame& frame, const JoinedRoom& joined) {
    const std::vector<Player>& players = joined.session().room().players;
    const bool over = joined.session().confirmed().match.phase == Phase::Final;
    std::string text = joined.is_ready() ? "You are ready"
                       : over            ? "Ready for a rematch?"
                                         : "Ready to start?";
    if (players.size() > 1)
        text += fmt::format("   {} of {}", std::ranges::count(players, true, &Player::ready), players.size());
    if (joined.is_ready()) return {{}, text};
    return hint_for(frame.settings.controls, frame.devices.last_used().scheme, Action::Ready, text);
}

}  // namespace

void Prompts::show(Frame& frame, const JoinedRoom& joined, const MatchView& view) {
    const ControlSettings& controls = frame.settings.controls;
    const LocalPlayers& local_players = joined.local_players();
    notice_newcomer(frame, local_players);
    const Phase phase = joined.session().confirmed().match.phase;
    // A wait for friends must not use up the time to read them.
    if (phase != Phase::WarmUp) controls_seconds_ -= frame.seconds;
    if (frame.devices.pressed(Action::Hints)) {
        controls_seconds_ = controls_seconds_ > 0 ? 0 : std::numeric_limits<double>::infinity();
        if (frame.devices.last_used().is_pad() || scheme_ == Scheme::Pad)
            scheme_ = frame.devices.last_used().scheme;
    }
    const bool hints = !frame.settings.streamer;
    const bool box_score = phase == Phase::Intermission || phase == Phase::Final;
    if (controls_seconds_ > 0 && hints && !box_score && joined.on_ice()) {
        const Box card = draw_controls(frame.ui, controls_of(controls, scheme_, joined), on_right_);
        card_ = frame.ui.in_pixels(card);
        // It gives way to a skater, but does not flicker between two.
        if (frame.now >= next_move_ && hides_own_skater(card, frame.ui, joined.session(), view)) {
            on_right_ = !on_right_;
            next_move_ = after_seconds(frame.now, 1);
        }
    }
    if (joined.server_kind() != ServerKind::QuickPlay)
        draw_chat_feed(frame, chat_corner(joined), joined.chat());

    Box room = frame.ui.screen().inset(margin, margin);
    if (!joined.on_ice()) room.cut_bottom(spectator_hints_height);
    if (hints && joined.asks_for_ready() && !joined.session().reconnecting()) {
        std::vector<Hint> ways{ready_prompt(frame, joined)};
        if (joined.server_kind() != ServerKind::QuickPlay)
            ways.push_back(lobby_hint(frame, phase == Phase::Final ? "Standings" : "Lobby"));
        draw_prompt(frame.ui, room, ways);
    }
    show_room_status(frame, room, joined);
    if (!joined.on_ice()) return;
    for (const LocalPlayer& seat : local_players.seats()) {
        if (seat.away)
            draw_prompt(frame.ui, room,
                        {Hint{{},
                              fmt::format("Pad {} is unplugged: a bot is covering",
                                          seat.controller->device().pad + 1)}});
    }
    const bool spare_pad =
        !seated_.empty() && std::ranges::any_of(local_players.spare_devices(frame.devices), &Device::is_pad);
    if (hints && spare_pad && !box_score && (phase != Phase::Live || controls_seconds_ > 0))
        draw_prompt(frame.ui, room,
                    {hint_for(controls, Scheme::Pad, join_action(Scheme::Pad), "Join in on a spare pad")});
}

// Whoever has just picked up a device is shown its controls.
void Prompts::notice_newcomer(const Frame& frame, const LocalPlayers& local_players) {
    std::vector<Device> seated;
    for (const LocalPlayer& seat : local_players.seats()) {
        if (!seat.controller) continue;
        seated.push_back(seat.controller->device());
        if (std::ranges::count(seated_, seated.back()) > 0) continue;
        scheme_ = seated.back().scheme;
        controls_seconds_ = std::max(controls_seconds_, newcomers_seconds);
    }
    if (seated.empty()) scheme_ = frame.devices.last_used().scheme;
    seated_ = std::move(seated);
}

}  // namespace bankshot
