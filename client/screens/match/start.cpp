#include "client/screens/match/start.hpp"

#include <exception>

#include <fmt/format.h>

#include "client/screens/match/match_screen.hpp"
#include "client/screens/menus/host_page.hpp"
#include "client/screens/menus/message_page.hpp"
#include "client/screens/menus/rooms_page.hpp"
#include "client/screens/settings/settings.hpp"
#include "client/screens/surroundings.hpp"
#include "common/net/enet/discovery.hpp"
#include "common/net/known_keys.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

// The host is playing on the same machine, and on a home line.
constexpr std::uint32_t most_hosted_rooms = 8;
constexpr std::uint32_t most_hosted_connections = 200;

// Throws std::runtime_error with a sentence for the user.
void open_match(Frame& frame, const VisitPlan& plan) {
    frame.screens.open<MatchScreen>(plan, frame.settings.names, frame.surroundings);
}

std::optional<KnownKeys> known_keys(const Frame& frame) {
    const std::filesystem::path& folder = frame.surroundings.data_folder;
    return folder.empty() ? std::nullopt : std::optional{KnownKeys{folder / "known_servers.txt"}};
}

// With the next port if ours is taken, as long as the LAN search would still find it.
std::uint16_t port_to_host_on(const Frame& frame) {
    const int first = frame.settings.host_port;
    for (int port = first; port >= default_port && port < default_port + searched_ports; ++port) {
        const auto endpoint = parse_endpoint(frame.surroundings.host_ip, static_cast<std::uint16_t>(port));
        try {
            if (endpoint) return UdpSocket{*endpoint}.local().port;
        } catch (const std::runtime_error&) {
        }
    }
    return static_cast<std::uint16_t>(first);
}

void ask_about_new_key(Frame& frame, Call call, const std::string& key) {
    const std::string text = fmt::format(
        "The server at {}:{} does not have the key that it had last time. Its host may have set it up anew, "
        "or someone else may be answering in its place. Your name and password have not been sent.\n\n"
        "Ask the host whether the invite ends in\n{}\n\nThe old key was\n{}",
        call.address.host, call.address.port, key, call.address.server_key);
    call.address.server_key = key;
    frame.screens.open<QuestionPage>("This server's key has changed", discreet(frame, text, call.address),
                                     "Trust the new key", [call](Frame& later) { join_match(later, call); });
}

}  // namespace

void start_quick_play(Frame& frame, Role role) {
    try {
        open_match(frame, {.venue = Venue::QuickPlay,
                           .server = {.bind = "127.0.0.1",
                                      .port = 0,
                                      .idle_seconds = 0,
                                      .match = frame.settings.quick_play},
                           .call = {.role = role}});
    } catch (const std::exception& error) {
        report_failure(frame, "Could not start", error.what());
    }
}

void host_match(Frame& frame, const std::string& password) {
    const std::string host = clean_text(frame.settings.names[0], name_limit).value_or("");
    try {
        open_match(frame, {.venue = Venue::Hosted,
                           .server = {.bind = frame.surroundings.host_ip,
                                      .port = port_to_host_on(frame),
                                      .data_dir = frame.surroundings.data_folder,
                                      .name = host.empty() ? "Bankshot" : host + "'s rink",
                                      .password = password,
                                      .max_rooms = most_hosted_rooms,
                                      .max_connections = most_hosted_connections,
                                      .match = frame.settings.hosted},
                           .call = {.password = password}});
    } catch (const std::exception& error) {
        frame.screens.open<HostPage>(password);
        report_failure(frame, "Could not host", error.what());
    }
}

void join_match(Frame& frame, const Call& call) {
    VisitPlan plan{.call = call};
    if (const auto keys = known_keys(frame)) {
        if (!keys->problem().empty()) frame.ui.notify(keys->problem());
        plan.call.address = keys->pin(call.address);
        plan.key_remembered = call.address.server_key.empty() && !plan.call.address.server_key.empty();
    }
    try {
        open_match(frame, plan);
    } catch (const std::exception& error) {
        report_failure(frame, "Could not join", discreet(frame, error.what(), call.address));
    }
}

std::optional<Address> read_address(Frame& frame, std::string_view text) {
    try {
        return parse_address(text);
    } catch (const std::invalid_argument& error) {
        // The sentence may quote the text.
        const bool hidden =
            frame.settings.streamer && std::string_view{error.what()}.find('\'') != std::string_view::npos;
        report_failure(frame, "Could not join",
                       hidden ? "That is not an address or an invite." : error.what());
        return std::nullopt;
    }
}

void note_arrival(Frame& frame, const Visit& visit) {
    if (visit.venue() != Venue::Remote) return;
    const Address& address = visit.address();
    std::vector<Address>& recent = frame.settings.recent_servers;
    std::erase_if(recent,
                  [&](const Address& old) { return old.host == address.host && old.port == address.port; });
    // With no key, so that a change of key is asked about.
    recent.insert(recent.begin(), {address.host, address.port, address.room});
    recent.resize(std::min(recent.size(), most_recent_servers));
    try {
        if (auto keys = known_keys(frame)) keys->remember(address, address.server_key);
    } catch (const std::runtime_error& error) {
        frame.ui.notify(error.what());
    }
}

void follow_up(Frame& frame, const Visit& visit, bool arrived) {
    const Session& session = visit.session();
    const Call& call = visit.plan().call;
    const DisconnectReason cause = session.cause();
    const std::string& key = session.server_key();
    if (!arrived && visit.plan().key_remembered && !key.empty() && key != call.address.server_key)
        return ask_about_new_key(frame, call, key);
    if (!arrived && cause == DisconnectReason::WrongPassword) return frame.screens.open<PasswordPage>(call);

    const bool removed = cause == DisconnectReason::Kicked || cause == DisconnectReason::Banned;
    const char* title = !arrived ? "Could not join" : removed ? "Removed from the match" : "Disconnected";
    report_failure(frame, title, discreet(frame, session.end_reason(), visit.address()));
}

std::string discreet(const Frame& frame, std::string sentence, const Address& address) {
    constexpr std::string_view blank = "***";
    if (!frame.settings.streamer || address.host.empty()) return sentence;
    for (std::size_t at = 0; (at = sentence.find(address.host, at)) != std::string::npos; at += blank.size())
        sentence.replace(at, address.host.size(), blank);
    return sentence;
}

}  // namespace bankshot
