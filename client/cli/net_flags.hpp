#pragma once

#include "common/net/faults.hpp"
#include "server/host/command_line.hpp"

namespace bankshot {

// --lag, --jitter and --loss.
void add_net_flags(CLI::App& app, Faults& faults);

}  // namespace bankshot
