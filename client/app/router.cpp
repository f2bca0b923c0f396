#include "client/app/router.hpp"

#include <cassert>
#include <exception>

#include <fmt/format.h>

#include "client/app/place.hpp"
#include "client/play/person_file.hpp"
#include "client/screens/chat/chat_page.hpp"
#include "client/screens/host/host_page.hpp"
#include "client/screens/join/join_page.hpp"
#include "client/screens/join/rooms_page.hpp"
#include "client/screens/lab/lab_screen.hpp"
#include "client/screens/lobby/lobby_page.hpp"
#include "client/screens/main_menu/main_menu.hpp"
#include "client/screens/match/match_screen.hpp"
#include "client/screens/pages.hpp"
#include "client/screens/replays/replay_screen.hpp"
#include "client/screens/replays/replays_page.hpp"
#include "client/screens/settings/settings_page.hpp"
#include "client/screens/tutorial/tutorial_screen.hpp"
#include "client/ui/message_page.hpp"
#include "common/net/known_keys.hpp"
#include "common/net/secrets.hpp"
#include "common/replay/folder.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

// The host is playing on the same machine, and on a home line.
constexpr std::uint32_t max_hosted_rooms = 8;
constexpr std::uint32_t max_hosted_connections = 200;

std::optional<KnownKeys> known_keys(const Storage& storage) {
    const std::filesystem::path& folder = storage.data_folder;
    return folder.empty() ? std::nullopt : std::optional{KnownKeys{folder / "known_servers.txt"}};
}

}  // namespace

void Router::open_main_menu() {
    frame_.screens.open<MainMenu>();
}

bool Router::asks_for_name(std::function<void()> go_on) {
    const bool named = frame_.settings.name_asked || frame_.settings.names[0] != Settings{}.names[0];
    if (!named) frame_.screens.open(name_page(std::move(go_on)));
    return !named;
}

// Throws std::runtime_error with a sentence for the user.
void Router::open_match(JoinPlan plan) {
    if (plan.server_kind != ServerKind::Remote) plan.server.host_secret = random_token();
    plan.person = key_for_this_run_;
    try {
        if (plan.server_kind != ServerKind::QuickPlay && !frame_.storage.data_folder.empty())
            plan.person = load_person(frame_.storage.data_folder);
    } catch (const std::runtime_error& error) {
        frame_.ui.notify(fmt::format("You play under a temporary identity until you quit. {}", error.what()));
    }
    frame_.screens.open<MatchScreen>(plan, frame_);
}

void Router::start_quick_play(Role role) {
    open_match({.server_kind = ServerKind::QuickPlay,
                .server = {.match = frame_.settings.quick_play},
                .request = {.role = role}});
}

void Router::host_match(const std::string& password) {
    assert(frame_.services.host && frame_.services.connect);
    if (asks_for_name([this, password] { host_match(password); })) return;
    const Settings& settings = frame_.settings;
    const std::string host = clean_text(settings.names[0], name_limit).value_or("");
    try {
        open_match(
            {.server_kind = ServerKind::Hosted,
             .server = with_public_address(settings, {.port = static_cast<std::uint16_t>(settings.host_port),
                                                      .data_dir = frame_.storage.data_folder,
                                                      .name = host.empty() ? "Bankshot" : host + "'s rink",
                                                      .password = password,
                                                      .max_rooms = max_hosted_rooms,
                                                      .max_connections = max_hosted_connections,
                                                      .match = settings.hosted}),
             .request = {.password = password}});
    } catch (const std::exception& error) {
        open_host_options(password);
        report_failure(frame_, "Could not host", error.what());
    }
}

void Router::join_match(const JoinRequest& request) {
    assert(frame_.services.connect);
    if (asks_for_name([this, request] { join_match(request); })) return;
    JoinPlan plan{.request = request};
    // Two desktop games on one machine are two people, but two tabs are one.
    if (frame_.services.only_server && request.if_here != IfHere::TakeOver)
        plan.request.if_here = IfHere::Ask;
    if (frame_.services.known_password && request.password.empty())
        plan.request.password = frame_.services.known_password(request.address.room);
    if (const auto keys = known_keys(frame_.storage)) {
        if (!keys->problem().empty()) frame_.ui.notify(keys->problem());
        plan.request.address = keys->pin(request.address);
        plan.key_remembered = request.address.server_key.empty() && !plan.request.address.server_key.empty();
    }
    try {
        open_match(plan);
    } catch (const std::exception& error) {
        report_failure(frame_, "Could not join", discreet(frame_, error.what(), request.address));
    }
}

void Router::open_replay(const std::filesystem::path& file, double start_seconds) {
    try {
        Replay replay{file, quoted_name(file)};
        if (const auto* playing = frame_.screens.find<ReplayScreen>()) frame_.screens.close(*playing);
        frame_.screens.open<ReplayScreen>(std::move(replay), start_seconds);
    } catch (const ReplayError& error) {
        report_failure(frame_, "Could not play the replay", error.what());
    }
}

void Router::match_joined(JoinedRoom& joined) {
    if (joined.server_kind() == ServerKind::Remote) {
        remember_server(joined.address());
        last_room_ = joined.address().room;
    }
    if (joined.server_kind() == ServerKind::Hosted || joined.plan().request.open)
        open(RoomPage::Invites, joined);
}

void Router::remember_server(const Address& address) {
    std::vector<Address>& recent = frame_.settings.recent_servers;
    std::erase_if(recent,
                  [&](const Address& old) { return old.host == address.host && old.port == address.port; });
    // With no key, so that a change of key is asked about.
    recent.insert(recent.begin(), address)->server_key.clear();
    recent.resize(std::min(recent.size(), max_recent_servers));
    remember_key(address);
}

void Router::remember_key(const Address& address) {
    try {
        if (auto keys = known_keys(frame_.storage)) keys->remember(address, address.server_key);
    } catch (const std::runtime_error& error) {
        frame_.ui.notify(error.what());
    }
}

void Router::match_ended(const JoinedRoom& joined, bool arrived) {
    const Session& session = joined.session();
    const JoinRequest& request = joined.plan().request;
    const DisconnectReason cause = session.cause();
    const std::string& key = session.server_key();
    const std::string& wanted_key = request.address.server_key;
    const bool other_key = !key.empty() && !wanted_key.empty() && key != wanted_key;
    if (!arrived && joined.plan().key_remembered && other_key) return ask_about_new_key(request, key);
    const JoinRequest again = arrived ? way_back_to(joined) : request;
    if (cause == DisconnectReason::WrongPassword) {
        // The password must go to the server that asked for it, and to no other.
        JoinRequest pinned = again;
        if (arrived) {
            // A restart has changed it, and the player's place is kept in the room that they were in.
            pinned.password.clear();
            frame_.ui.notify(session.end_reason());
        }
        pinned.address.server_key = key;
        remember_key(pinned.address);
        return frame_.screens.open(password_page(pinned));
    }

    const bool removed = cause == DisconnectReason::Kicked || cause == DisconnectReason::Banned;
    const char* title = !arrived ? "Could not join" : removed ? "Removed from the match" : "Disconnected";
    const std::string text = discreet(frame_, session.end_reason(), joined.address());
    // No room can be entered with a link whose key is wrong.
    if (!frame_.services.only_server || joined.server_kind() != ServerKind::Remote || other_key)
        return report_failure(frame_, title, text);
    if (cause == DisconnectReason::AlreadyHere || cause == DisconnectReason::Replaced)
        return ask_about_other_tab(again);
    offer_ways_on(title, text, again, cause);
}

void Router::ask_about_other_tab(JoinRequest request) {
    const auto join_as = [&](Role role, IfHere if_here) {
        request.role = role;
        request.if_here = if_here;
        return [this, request] { join_match(request); };
    };
    frame_.screens.open(ways_on_page("You are playing in another tab",
                                     "Another tab, or another device with your code, has your seat in this "
                                     "room. You can move your seat here, "
                                     "or watch here and play on there.",
                                     {{"Watch", join_as(Role::Spectator, IfHere::Ask)},
                                      {"Take over", join_as(Role::Player, IfHere::TakeOver)}}));
}

void Router::offer_ways_on(const char* title, const std::string& text, JoinRequest request,
                           DisconnectReason cause) {
    const bool named = !request.address.room.empty();
    const bool gone =
        named && (cause == DisconnectReason::NoSuchRoom || cause == DisconnectReason::RoomClosed);
    if (gone && last_room_.value_or(request.address.room) == request.address.room) last_room_ = "";
    request.if_here = IfHere::Ask;
    JoinRequest to_main_room{request.address, request.role};
    to_main_room.address.room.clear();

    std::vector<WayOn> ways{{"List of rooms", [this, role = request.role] {
                                 frame_.screens.close_all_but_first();
                                 open_server_list(role);
                             }}};
    if (named) ways.push_back({"Main room", [this, to_main_room] { join_match(to_main_room); }});
    if (!gone) ways.push_back({"Try again", [this, request] { join_match(request); }});
    frame_.screens.open(ways_on_page(title, text, std::move(ways)));
}

void Router::ask_about_new_key(JoinRequest request, const std::string& key) {
    const std::string text = fmt::format(
        "The server at {}:{} does not have the key that it had last time. Its host may have set it up anew, "
        "or someone else may be answering in its place. Your name and password have not been sent.\n\n"
        "Ask the host whether the invite ends in\n{}\n\nThe old key was\n{}",
        request.address.host, request.address.port, key, request.address.server_key);
    request.address.server_key = key;
    ask_to_confirm(frame_, "This server's key has changed", discreet(frame_, text, request.address),
                   "Trust the new key", [this, request](Frame& /*frame*/) { join_match(request); });
}

void Router::open_server_list(Role role) {
    if (!frame_.services.only_server) return frame_.screens.open<JoinPage>(role);
    Address address = *frame_.services.only_server;
    address.room = last_room_.value_or(address.room);
    frame_.screens.open<RoomsPage>(JoinRequest{address, role});
}

void Router::open_host_options(const std::string& password) {
    const auto* match = frame_.screens.find<MatchScreen>();
    frame_.screens.open<HostPage>(password, match != nullptr ? &match->joined() : nullptr);
}

void Router::open(MenuPage page) {
    ScreenStack& screens = frame_.screens;
    switch (page) {
        case MenuPage::Replays: return screens.open<ReplaysPage>();
        case MenuPage::Tutorial: return screens.open<TutorialScreen>();
        case MenuPage::Drills: return screens.open(show_drills_page);
        case MenuPage::Lab: return screens.open<LabScreen>(frame_.settings.quick_play.rule_set);
        case MenuPage::Settings: return screens.open<SettingsPage>();
    }
}

void Router::open(RoomPage page, JoinedRoom& joined) {
    ScreenStack& screens = frame_.screens;
    const Device device = frame_.devices.last_used();
    switch (page) {
        case RoomPage::Lobby: return screens.open<LobbyPage>(joined);
        case RoomPage::Claim: return screens.open(claim_page(joined));
        case RoomPage::Cup: return screens.open(cup_page(joined));
        case RoomPage::Champion: return screens.open(champion_page(joined));
        case RoomPage::Chat:
        case RoomPage::TeamChat:
            // Without a keyboard, the ready-made phrases come first.
            return screens.open<ChatPage>(joined, page == RoomPage::TeamChat, !device.is_keyboard());
        case RoomPage::Invites: return screens.open(invite_page(joined));
        case RoomPage::LocalPlayers:
            joined.local_players().settle_on(device);
            return screens.open(players_page(joined));
    }
}

}  // namespace bankshot
