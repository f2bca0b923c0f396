#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/play/services.hpp"
#include "common/net/endpoint.hpp"
#include "common/net/faults.hpp"

namespace bankshot {

// Where the game's sockets may reach. The defaults, which tests use, keep to loopback.
struct NetworkAccess {
    Faults faults;                      // asked for on the command line
    std::string host_ip = "127.0.0.1";  // where a hosted match listens
    std::function<std::vector<Interface>()> interfaces = [] { return std::vector<Interface>{}; };
    std::function<std::vector<Endpoint>()> searched = [] { return std::vector<Endpoint>{}; };  // for servers
    std::optional<std::string> router_url;  // empty: search for the router; none: never ask one
};

// A desktop has all of them.
[[nodiscard]] Services desktop_services(const NetworkAccess& access);

}  // namespace bankshot
