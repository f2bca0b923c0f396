#pragma once

#include "server/host/command_line.hpp"

namespace bankshot {

// `status ADDRESS` and `search`, which run as they are parsed. Neither takes a seat or stores anything.
void add_status_commands(CLI::App& app);

}  // namespace bankshot
