#include <CLI/CLI.hpp>

#include "client/cli/net_flags.hpp"
#include "client/screens/launch.hpp"
#include "common/net/address.hpp"
#include "common/os/files.hpp"
#include "common/replay/replay.hpp"
#include "common/wire/flags.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a flag defined twice throws here
    using namespace bankshot;
    Launch launch;
    CLI::App app{"Bankshot: ice hockey from above, online or on one sofa", "bankshot"};
    app.set_version_flag("--version", "bankshot " BANKSHOT_VERSION);
    app.add_option("ADDRESS", launch.address, "Join host[:port][/room], or an invite");
    add_text_flag(app, "--name", name_limit, launch.name, "Your name, for this run only");
    add_password_flag(app, launch.password, "The server's password");
    app.add_flag("--spectate", launch.spectate, "Watch instead of playing");
    app.add_flag("--play", launch.play, "Skip the menu: with no address, start Quick play");
    app.add_flag("--lab", launch.lab, "Skip the menu, and open the Shot Lab")
        ->excludes("ADDRESS", "--play", "--spectate");
    app.add_option("--replay", launch.replay, "Skip the menu, and play a recorded match")
        ->type_name("FILE")
        ->excludes("ADDRESS", "--play", "--spectate", "--lab");
    add_net_flags(app, launch.faults);

    return run_program(app, argc, argv, [&] {
        // A mistyped argument is refused before a window opens.
        if (app.count("ADDRESS") > 0) launch.address = to_invite(parse_address(launch.address));
        if (app.count("--replay") > 0) static_cast<void>(Replay{path_from_words(launch.replay)});
        run_game(launch);
        return 0;
    });
}
