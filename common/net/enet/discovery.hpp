#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "common/net/enet/udp.hpp"
#include "common/net/found_server.hpp"

// Asking servers how they are, without joining. Requests and searches work on threads of their own, so that a
// ping does not include the wait for the next frame; their owners may call them every frame.
namespace bankshot {

// Blocks until the server answers. Throws std::runtime_error with a sentence for the user.
[[nodiscard]] FoundServer ask_status(const Address& address, double max_seconds = 3);

// The same without blocking. It asks once: make a new one to refresh.
[[nodiscard]] std::unique_ptr<StatusRequest> request_status(const Address& address);

// LAN search finds servers on the default port and the next few.
inline constexpr std::uint16_t searched_ports = 4;

// Those ports on this machine, and at the broadcast address of each of its networks. Sends nothing.
[[nodiscard]] std::vector<Endpoint> lan_endpoints();

// Asks once a second for as long as it lives. Throws std::runtime_error if there is no socket to be had.
[[nodiscard]] std::unique_ptr<ServerSearch> start_search(std::function<std::vector<Endpoint>()> targets);

}  // namespace bankshot
