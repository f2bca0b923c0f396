#include <CLI/CLI.hpp>

#include "client/app/app.hpp"
#include "client/app/desktop/desktop_services.hpp"
#include "client/cli/net_flags.hpp"
#include "client/platform/sfml/desktop.hpp"
#include "common/net/address.hpp"
#include "common/net/enet/discovery.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "common/replay/replay.hpp"
#include "common/wire/flags.hpp"

namespace bankshot {
namespace {

// Opens the window, and returns when the player quits. Throws std::runtime_error if there is no display.
void run_game(const Launch& launch, const Faults& faults) {
    const Storage storage = user_storage();
    const auto window = open_window(stored_window_options(storage));
    const auto audio = open_audio();
    const auto pads = open_pads();
    const auto clipboard = open_clipboard();
    App game{{*window, *audio, *pads, *clipboard, storage},
             desktop_services({.faults = faults,
                               .host_ip = "0.0.0.0",
                               .interfaces = network_interfaces,
                               .searched = lan_endpoints,
                               .router_url = ""})};
    game.start(launch);
    for (const std::atomic<bool>& stop = stop_requested(); !game.finished() && !stop;) game.frame();
    game.save_settings();
}

}  // namespace
}  // namespace bankshot

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a flag defined twice throws here
    using namespace bankshot;
    Launch launch;
    std::string address;
    std::string replay;
    Faults faults;
    CLI::App app{"Bankshot: ice hockey from above, online or on one machine", "bankshot"};
    app.set_version_flag("--version", "bankshot " BANKSHOT_VERSION);
    app.add_option("ADDRESS", address, "Join host[:port][/room], or an invite");
    add_flag(app, text_option("name", name_limit, launch.name, "Your name, for this run only"));
    add_flag(app, password_option("password", launch.password, "The server's password"));
    app.add_flag("--spectate", launch.spectate, "Watch instead of playing");
    app.add_flag("--play", launch.play, "Skip the menu: with no address, start Quick play");
    app.add_flag("--lab", launch.lab, "Skip the menu, and open the Shot Lab")
        ->excludes("ADDRESS", "--play", "--spectate");
    app.add_option("--replay", replay, "Skip the menu, and play a recorded match")
        ->type_name("FILE")
        ->excludes("ADDRESS", "--play", "--spectate", "--lab");
    add_net_flags(app, faults);

    return run_program(app, argc, argv, [&] {
        // A mistyped argument is refused before a window opens.
        if (app.count("ADDRESS") > 0) launch.address = parse_address(address);
        launch.replay = path_from_utf8(replay);
        if (app.count("--replay") > 0) static_cast<void>(Replay{launch.replay});
        run_game(launch, faults);
        return 0;
    });
}
