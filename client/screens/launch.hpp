#pragma once

#include <string>

#include "common/net/faults.hpp"

namespace bankshot {

// What the command line asked for.
struct Launch {
    std::string address;
    std::string name;  // for this run only; empty: the stored one
    std::string password;
    std::string replay;  // a file's path
    bool spectate = false;
    bool play = false;
    bool lab = false;
    Faults faults;
};

// Opens the window, and returns when the player quits. Throws std::runtime_error if there is no display.
void run_game(const Launch& launch);

}  // namespace bankshot
