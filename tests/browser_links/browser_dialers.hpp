#pragma once

#include <memory>

#include "common/net/transport.hpp"
#include "tests/browser_links/tcp_client.hpp"

// Each blocks for its HTTP request, and throws std::runtime_error with the response if that is refused.
namespace bankshot {

[[nodiscard]] std::unique_ptr<Transport> dial_webrtc(Endpoint server);
[[nodiscard]] std::unique_ptr<Transport> dial_websocket(Endpoint server, const std::string& headers = {});

}  // namespace bankshot
