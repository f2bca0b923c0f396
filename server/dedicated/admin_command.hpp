#pragma once

#include <string>
#include <vector>

#include "server/dedicated/configuration.hpp"

// `bankshot-server admin`.
namespace bankshot {

// The arguments from the command's first word on. CLI11 would change some words, such as [AFK], so it sees
// only those that start with two hyphens, and their values. After `--` all are words.
struct AdminArguments {
    AdminArguments(const std::vector<std::string>& arguments, const CLI::App& known_flags);

    std::string line;  // as it would be typed in the server's terminal
    std::vector<std::string> flags;
};

// Prints the answer. Throws std::runtime_error with a sentence for the user if the command was not done.
void administer(const Configuration& loaded, const std::string& line);

}  // namespace bankshot
