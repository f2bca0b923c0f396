#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/net/endpoint.hpp"
#include "common/net/faults.hpp"

namespace bankshot {

// What the game may touch outside itself. The defaults, which tests use, store nothing and keep to loopback.
struct Surroundings {
    Faults faults;                      // asked for on the command line
    std::filesystem::path data_folder;  // empty: nothing is stored
    std::string host_ip = "127.0.0.1";  // where a hosted match listens
    std::function<std::vector<Interface>()> interfaces = [] { return std::vector<Interface>{}; };
    std::function<std::vector<Endpoint>()> searched = [] { return std::vector<Endpoint>{}; };  // for servers
    std::optional<std::string> router_url;  // empty: search for the router; none: never ask one

    [[nodiscard]] std::filesystem::path replay_folder() const {
        return data_folder.empty() ? data_folder : data_folder / "replays";
    }
};

}  // namespace bankshot
