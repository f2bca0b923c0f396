#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "common/net/faults.hpp"
#include "common/net/transport.hpp"

namespace bankshot {

// A thin uplink with a queue, which several clients may share.
struct MemoryUplink {
    double bytes_per_s = 0;
    double queue_seconds = 0;  // beyond which it drops
    Time clear_at;             // when all that is in the queue will have gone
};

// The path between one client and the server. It may be changed while in use.
struct MemoryPath {
    Faults faults;
    double down_bytes_per_s = 0;  // a bottleneck with a queue of half a second; zero: none
    bool cut = false;             // nothing at all gets through
    bool up_cut = false;          // nothing gets to the server
    std::size_t mtu = SIZE_MAX;   // a longer datagram to the client is lost, however often it is sent
    std::shared_ptr<MemoryUplink> uplink;
    double reported_extra_ms = 0;  // by which stats() overstates the round trip
};

// A pretend network with seeded faults, on which the real server and client run without sockets or sleeping.
// It keeps its own time, so that a client on it may have a clock that drifts.
class MemoryLink {
public:
    explicit MemoryLink(std::uint32_t seed);

    [[nodiscard]] std::unique_ptr<Transport> listen();
    [[nodiscard]] std::unique_ptr<Transport> dial(std::shared_ptr<const MemoryPath> path,
                                                  std::string address = "192.0.2.1");

    void set_time(Time now);

    struct Network;

private:
    std::shared_ptr<Network> network_;
};

}  // namespace bankshot
