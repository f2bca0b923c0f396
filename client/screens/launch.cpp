#include "client/screens/launch.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/platform/audio.hpp"
#include "client/platform/user_folders.hpp"
#include "client/platform/window.hpp"
#include "client/screens/lab/lab_screen.hpp"
#include "client/screens/match/start.hpp"
#include "client/screens/menus/main_menu.hpp"
#include "client/screens/menus/message_page.hpp"
#include "client/screens/replays/replay_screen.hpp"
#include "client/screens/settings/settings_keeper.hpp"
#include "client/screens/shell.hpp"
#include "common/net/enet/discovery.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"

namespace bankshot {
namespace {

WindowOptions window_options(const Settings& settings) {
    return {.full_screen = settings.full_screen,
            .vertical_sync = settings.vertical_sync,
            .full_rate_without_focus = settings.streamer};
}

void open_first_screens(Frame& frame, const Launch& launch, const std::vector<std::string>& problems) {
    const Role role = launch.spectate ? Role::Spectator : Role::Player;
    frame.screens.open<MainMenu>();
    if (launch.lab) {
        frame.screens.open<LabScreen>();
    } else if (!launch.replay.empty()) {
        open_replay(frame, path_from_words(launch.replay));
    } else if (!launch.address.empty()) {
        join_match(frame, {parse_address(launch.address), role, launch.password});
    } else if (launch.play || launch.spectate) {
        start_quick_play(frame, role);
    }
    if (!problems.empty())
        report_failure(frame, "A problem with your settings", fmt::format("{}", fmt::join(problems, "\n")));
}

bool asks_to_close(const WindowEvent& event) {
    return std::holds_alternative<CloseAsked>(event);
}

}  // namespace

void run_game(const Launch& launch) {
    SettingsKeeper keeper{user_config_folder() / "settings.toml", launch.name};
    Window window{window_options(keeper.first_settings())};
    Pads pads;
    const auto audio = open_audio();
    const Clipboard clipboard{[&] { return window.clipboard(); },
                              [&](const std::string& text) { window.set_clipboard(text); }};
    const Surroundings surroundings{.faults = launch.faults,
                                    .data_folder = user_data_folder(),
                                    .host_ip = "0.0.0.0",
                                    .interfaces = network_interfaces,
                                    .searched = lan_endpoints,
                                    .router_url = ""};
    Shell shell{keeper.first_settings(), surroundings, *audio, clipboard};
    shell.next_frame([&](Frame& frame) { open_first_screens(frame, launch, keeper.problems()); });
    const std::atomic<bool>& stop = stop_requested();

    Time before = Clock::now();
    for (bool closed = false; !closed && !shell.finished() && !stop;) {
        News news{.events = window.poll(), .pad_presses = pads.poll(), .pads = pads.states()};
        news.window_size = window.size();
        news.now = Clock::now();
        news.seconds = seconds_between(std::exchange(before, news.now), news.now);
        closed = std::ranges::any_of(news.events, asks_to_close);

        shell.play(news);
        shell.draw(window.canvas());
        window.show();

        for (const Rumble& rumble : shell.devices().take_rumbles())
            pads.rumble(rumble.pad, rumble.strength, rumble.seconds);
        window.set_options(window_options(shell.settings()));
        if (auto failure = keeper.keep_when_settled(shell.settings(), news.seconds))
            shell.ui().notify(std::move(*failure));
    }
    keeper.keep(shell.settings());
}

}  // namespace bankshot
