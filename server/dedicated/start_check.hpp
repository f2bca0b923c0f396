#pragma once

#include "server/dedicated/configuration.hpp"

namespace bankshot {

// A sentence for each folder in the data folder that is there but cannot be used. None stops a start.
[[nodiscard]] std::vector<std::string> folder_warnings(const ServerConfig& server);

// `bankshot-server check-config`: prints the options, and all that a start would say against them and the
// data folder. It changes nothing. Returns whether the server could start, once its ports are free.
[[nodiscard]] bool check_start(const Configuration& loaded);

}  // namespace bankshot
