#pragma once

#include <cstdint>

#include "common/net/transport.hpp"
#include "common/wire/handshake.hpp"

namespace bankshot {

// What a ServerCore tells whoever keeps its metrics.
class ServerMeter {
public:
    virtual ~ServerMeter() = default;

    virtual void note_tick(double work_seconds) = 0;
    virtual void note_match() = 0;
    virtual void note_mismatch() = 0;  // a client could not rebuild a stepped snapshot
    virtual void note_refusal(DisconnectReason reason) = 0;

    // These come once a second, the first for each client.
    virtual void note_link(double round_trip_seconds, double loss_share) = 0;
    virtual void note_totals(const ServerStatus& status, const LinkStats& traffic,
                             std::uint64_t malformed) = 0;
};

}  // namespace bankshot
