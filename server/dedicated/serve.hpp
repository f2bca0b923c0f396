#pragma once

#include "server/dedicated/configuration.hpp"

namespace bankshot {

// Runs the server, with its log, admin and metrics, until the system asks it to stop.
// Throws std::runtime_error with a sentence for the user if it cannot start.
void run_dedicated_server(const Configuration& loaded);

}  // namespace bankshot
