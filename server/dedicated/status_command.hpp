#pragma once

#include "common/cli/command_line.hpp"
#include "common/net/address.hpp"

namespace bankshot {

// `status [ADDRESS]` and `search`, which run as they are parsed. Neither takes a seat or stores anything.
// `own_address` is asked for when no address is given.
void add_status_commands(CLI::App& app, const std::function<Address()>& own_address);

}  // namespace bankshot
