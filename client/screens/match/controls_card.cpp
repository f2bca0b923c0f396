#include "client/screens/match/controls_card.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/hints.hpp"
#include "client/view/hud/layout.hpp"
#include "client/view/paint/palette.hpp"

namespace bankshot {
namespace {

struct PlayerHints {
    std::string name;  // empty for the keys that everyone shares
    Color color;
    std::vector<Hint> hints;
};

std::vector<Hint> skaters_hints(const Frame& frame, Scheme scheme, const Session& session, Slot slot) {
    const ControlSettings& controls = frame.settings.controls;
    const World& world = session.picture();
    const auto now = [&](Action action, std::string_view longest_use) {
        Hint hint =
            hint_for(controls, scheme, action, std::string{use_of(action, world, session.rules(), slot)});
        hint.min_width = frame.ui.text_width(longest_use, Face::Small);
        return hint;
    };
    std::vector<Hint> hints{hint_for(controls, scheme, Action::Up)};
    if (const auto aim = aim_hint(controls, scheme)) hints.push_back(*aim);
    hints.push_back(hint_for(controls, scheme, Action::Sprint));
    hints.push_back(now(Action::Shoot, "One-timer"));
    hints.push_back(now(Action::Pass, "Faceoff"));

    // Only a carrier banks and only the others check, so the two share a place, as they may share a key.
    std::array either{now(Action::Check, "Check"), now(Action::Bank, "Check")};
    const std::size_t chosen = world.possession.carrier == slot ? 1 : 0;
    either[chosen].min_width +=
        std::max(0.0, hints_width(frame.ui, std::span{either}.subspan(1 - chosen, 1)) -
                          hints_width(frame.ui, std::span{either}.subspan(chosen, 1)));
    hints.push_back(either[chosen]);
    if (session.rules().puck.aerial) hints.push_back(hint_for(controls, scheme, Action::Lift));
    return hints;
}

std::vector<Hint> shared_hints(const ControlSettings& controls, Scheme scheme, const JoinedRoom& joined) {
    std::vector<Hint> hints;
    if (joined.server_kind() != ServerKind::QuickPlay) {
        hints.push_back(hint_for(controls, scheme, Action::Chat));
        if (!controls.bindings.of(scheme, Action::Lobby).empty())
            hints.push_back(hint_for(controls, scheme, Action::Lobby));
    }
    for (const Action action : {Action::Camera, Action::Menu})
        hints.push_back(hint_for(controls, scheme, action));
    hints.push_back(hint_for(controls, scheme, Action::Hints, "Hide this"));
    return hints;
}

std::vector<PlayerHints> everyones_hints(const Frame& frame, const JoinedRoom& joined) {
    const Session& session = joined.session();
    const std::vector<OwnSeat>& own = session.room().own_seats;
    const auto seats = joined.local_players().seats();
    std::vector<PlayerHints> players;
    Scheme shared = Scheme::Mouse;
    for (std::size_t index = 0; index < own.size(); ++index) {
        const auto seat = std::ranges::find(seats, own[index].seat, &LocalPlayer::id);
        if (seat == seats.end()) continue;
        const Scheme scheme =
            (seat->controller ? seat->controller->device() : frame.devices.last_used()).scheme;
        if (scheme == Scheme::Touch) continue;
        if (players.empty()) shared = scheme;
        const auto player = std::ranges::find(session.room().players, own[index].slot, &Player::slot);
        players.push_back({own.size() > 1 && player != session.room().players.end() ? player->name : "",
                           palette::seats[index % palette::seats.size()],
                           skaters_hints(frame, scheme, session, own[index].slot)});
    }
    if (players.empty()) return players;
    if (own.size() > 1) players.emplace_back();
    for (const Hint& hint : shared_hints(frame.settings.controls, shared, joined))
        players.back().hints.push_back(hint);
    return players;
}

}  // namespace

std::optional<Box> draw_controls_card(Frame& frame, Box& room, const JoinedRoom& joined) {
    constexpr double line_height = 28;
    constexpr double inset = 12;
    Ui& ui = frame.ui;
    const std::vector<PlayerHints> players = everyones_hints(frame, joined);
    if (players.empty()) return std::nullopt;

    // It stands beside the minimap, where that is at the foot of the screen.
    const double right =
        ui.compact() ? room.right()
                     : std::min(HudLayout{ui.screen().bottom_right(), 1}.minimap.x - 16, room.right());
    const double name_width = players.size() > 1 ? 96 : 0;
    const double max_width = right - room.x - 2 * inset - name_width;
    double width = 0;
    double height = 0;
    for (const PlayerHints& player : players) {
        for (const auto line : wrapped_hints(ui, player.hints, max_width)) {
            width = std::max(width, hints_width(ui, line));
            height += line_height;
        }
    }
    Box strip = room.cut_bottom(height + inset, theme::gap);
    const Box card = strip.cut_left(name_width + width + 2 * inset);
    ui.fill(card, theme::prompt, theme::control_radius);
    Box lines = card.inset(inset, inset / 2);
    const Box names = lines.cut_left(name_width);
    for (const PlayerHints& player : players) {
        if (!player.name.empty())
            ui.text({names.x, lines.y, names.width - 6, line_height}, player.name,
                    {Face::Strong, player.color});
        for (const auto line : wrapped_hints(ui, player.hints, max_width))
            draw_hints(ui, lines.cut_top(line_height), line);
    }
    return card;
}

}  // namespace bankshot
