#pragma once

#include "common/cli/command_line.hpp"
#include "common/net/faults.hpp"

namespace bankshot {

// --lag, --jitter and --loss.
void add_net_flags(CLI::App& app, Faults& faults);

}  // namespace bankshot
