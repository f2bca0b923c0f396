#pragma once

#include <memory>
#include <string>

#include "server/host/server_meter.hpp"

namespace bankshot {

// Keeps the server's figures, and serves them to Prometheus at /metrics from threads of its own.
class Metrics final : public ServerMeter {
public:
    // Throws std::runtime_error with a sentence for the user. Port 0 is any free one.
    Metrics(const std::string& ip, std::uint16_t port);
    ~Metrics() override;

    [[nodiscard]] int port() const;

    void note_tick(double work_seconds) override;
    void note_match() override;
    void note_mismatch() override;
    void note_refusal(DisconnectReason reason) override;
    void note_link(double round_trip_seconds, double loss_share) override;
    void note_totals(const ServerStatus& status, const LinkStats& traffic, std::uint64_t malformed) override;

private:
    struct Figures;
    std::unique_ptr<Figures> figures_;
};

}  // namespace bankshot
