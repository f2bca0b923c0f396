#include "client/screens/match/start.hpp"

#include <exception>

#include "client/screens/match/match_screen.hpp"
#include "client/screens/menus/message_page.hpp"
#include "client/screens/settings/settings.hpp"
#include "client/screens/surroundings.hpp"

namespace bankshot {
namespace {

template <typename MakePlan>
void open_match(Frame& frame, const char* failure_title, MakePlan make_plan) {
    try {
        frame.screens.open<MatchScreen>(make_plan(), frame.settings.names, frame.surroundings.faults);
    } catch (const std::exception& error) {
        report_failure(frame, failure_title, error.what());
    }
}

}  // namespace

void start_quick_play(Frame& frame, Role role) {
    open_match(frame, "Could not start", [&] {
        return VisitPlan{.venue = Venue::QuickPlay,
                         .server = {.bind = "127.0.0.1", .port = 0, .match = frame.settings.quick_play},
                         .role = role};
    });
}

void host_match(Frame& frame, const std::string& password) {
    open_match(frame, "Could not host", [&] {
        return VisitPlan{.venue = Venue::Hosted,
                         .server = {.port = static_cast<std::uint16_t>(frame.settings.host_port),
                                    .data_dir = frame.surroundings.data_folder,
                                    .password = password,
                                    .match = frame.settings.hosted},
                         .password = password};
    });
}

void join_match(Frame& frame, std::string_view address, const std::string& password, Role role) {
    open_match(frame, "Could not join", [&] {
        return VisitPlan{
            .venue = Venue::Remote, .address = parse_address(address), .password = password, .role = role};
    });
}

}  // namespace bankshot
