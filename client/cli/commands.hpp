#pragma once

#include "common/net/dialer.hpp"
#include "common/wire/flags.hpp"

// Each adds one subcommand of bankshot-cli, which runs in its callback. Results go to stdout; a failure
// throws an exception that names its cause in one line.
namespace bankshot {

// The benchmarks connect in other ways than dial().
using Connect = std::function<std::unique_ptr<Transport>(const Address&, const Faults&)>;
void add_bots_command(CLI::App& app, const Connect& connect = dial);

void add_simulate_command(CLI::App& app);
void add_checks_command(CLI::App& app);
void add_shot_command(CLI::App& app);
void add_replay_command(CLI::App& app);

}  // namespace bankshot
