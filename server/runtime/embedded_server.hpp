#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/net/address.hpp"
#include "server/runtime/port_mapping.hpp"

namespace bankshot {

struct ServerConfig;

// A server that others can join, running beside the game. Destroying it tells them, and stops it.
class HostedServer {
public:
    virtual ~HostedServer() = default;

    // Its port and key, on loopback.
    [[nodiscard]] virtual Address address() const = 0;

    // Why its link does not open in a browser, as a sentence. Empty if it does.
    [[nodiscard]] virtual std::string web_problem() const = 0;

    // Asks the home router to let friends on the internet in, or to stop.
    virtual void forward_port(bool wanted) = 0;
    // None unless that has been asked for.
    [[nodiscard]] virtual std::optional<PortReport> port_report() const = 0;
};

// The dedicated server's own code on a thread of the game. `router_url` is as in PortRequest; with none, no
// router is ever asked. Throws std::runtime_error with a sentence for the user, such as that the port is in
// use.
[[nodiscard]] std::unique_ptr<HostedServer> start_embedded_server(ServerConfig config,
                                                                  std::optional<std::string> router_url = {});

}  // namespace bankshot
