#pragma once

#include <memory>
#include <string>

#include "server/host/server_meter.hpp"

namespace bankshot {

// Keeps the server's figures, and serves them to Prometheus at /metrics from threads of its own.
class Metrics : public ServerMeter {
public:
    [[nodiscard]] virtual int port() const = 0;
};

// Throws std::runtime_error with a sentence for the user. Port 0 is any free one.
[[nodiscard]] std::unique_ptr<Metrics> serve_metrics(const std::string& ip, std::uint16_t port);

}  // namespace bankshot
