#include "client/app/place.hpp"

#include "client/screens/join/rooms_page.hpp"
#include "client/screens/main_menu/main_menu.hpp"
#include "client/screens/match/match_screen.hpp"

namespace bankshot {

JoinRequest way_back_to(const JoinedRoom& joined) {
    JoinRequest request = joined.plan().request;
    request.address = joined.address();
    request.role = joined.session().seats().watching() ? Role::Spectator : Role::Player;
    if (request.open && !request.open->password.empty()) request.password = request.open->password;
    request.open.reset();
    return request;
}

Place place_of(const ScreenStack& screens) {
    if (const auto* match = screens.find<MatchScreen>()) {
        const JoinedRoom& joined = match->joined();
        if (joined.session().state() != SessionState::Joined) return {};
        const bool live = joined.on_ice() && !joined.between_matches();
        if (joined.server_kind() != ServerKind::Remote) return {.live = live};
        const JoinRequest back = way_back_to(joined);
        return {.kind = Place::Kind::Room,
                .room = back.address.room,
                .password = back.password,
                .watching = back.role == Role::Spectator,
                .live = live};
    }
    const auto is_on_top = [&](const Screen* screen) {
        return screen != nullptr && screen == &screens.top();
    };
    if (is_on_top(screens.find<RoomsPage>())) return {.kind = Place::Kind::Rooms};
    return {.kind = is_on_top(screens.find<MainMenu>()) ? Place::Kind::Menu : Place::Kind::Unchanged};
}

}  // namespace bankshot
