#pragma once

#include "common/wire/flags.hpp"

// Each adds one subcommand of bankshot-cli, which runs in its callback. Results go to stdout; a failure
// throws an exception that names its cause in one line.
namespace bankshot {

void add_bots_command(CLI::App& app);
void add_simulate_command(CLI::App& app);
void add_checks_command(CLI::App& app);
void add_shot_command(CLI::App& app);
void add_replay_command(CLI::App& app);

}  // namespace bankshot
