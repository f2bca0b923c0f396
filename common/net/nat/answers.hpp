#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/net/endpoint.hpp"

// Reads the JSON that a server behind a router, and the tunnel in front of it, say about themselves.
namespace bankshot {

struct Introduction {
    Endpoint stun;    // whom the guest is to ask for its own address
    Endpoint mapped;  // the server's UDP port, as the internet sees it
};

// From /-/api/server. None unless the server uses STUN, and has had an answer.
[[nodiscard]] std::optional<Introduction> read_introduction(const std::string& json);

// From cloudflared's metrics port, where /quicktunnel names a quick tunnel, and /config lists the routes of a
// named one. Of those, the first that leads to `port` counts. Empty if there is no such name.
[[nodiscard]] std::string read_tunnel_host(const std::string& json, std::uint16_t port);

}  // namespace bankshot
