#pragma once

#include <filesystem>

#include "common/net/faults.hpp"

namespace bankshot {

// What the game may touch outside itself. The defaults, which tests use, store nothing and keep to loopback.
struct Surroundings {
    Faults faults;                      // asked for on the command line
    std::filesystem::path data_folder;  // empty: nothing is stored
    bool local_network = false;         // whether hosting, the LAN search and the router may use it
};

}  // namespace bankshot
