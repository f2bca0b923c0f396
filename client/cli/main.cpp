#include <CLI/CLI.hpp>

#include "client/cli/commands.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a flag defined twice throws here
    CLI::App app{"Bankshot without a window", "bankshot-cli"};
    app.set_version_flag("--version", "bankshot-cli " BANKSHOT_VERSION);
    app.require_subcommand(1);
    bankshot::add_bots_command(app);
    bankshot::add_simulate_command(app);
    bankshot::add_checks_command(app);
    bankshot::add_shot_command(app);
    bankshot::add_replay_command(app);
    return bankshot::run_program(app, argc, argv, [] { return 0; });
}
