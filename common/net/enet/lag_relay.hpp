#pragma once

#include <atomic>
#include <thread>

#include "common/net/enet/udp.hpp"
#include "common/net/faults.hpp"

namespace bankshot {

// Stands between one client and its server, and delays, drops and repeats their datagrams. It has its own
// thread, so that its timing does not depend on the client's frame rate.
class LagRelay {
public:
    LagRelay(Endpoint server, const Faults& faults);
    LagRelay(const LagRelay&) = delete;
    LagRelay& operator=(const LagRelay&) = delete;
    // Passes on at once what is still on its way to the server.
    ~LagRelay();

    // What the client dials in place of the server.
    [[nodiscard]] Endpoint entrance() const { return near_.local(); }

private:
    void run();

    Endpoint server_;
    Faults faults_;
    UdpSocket near_;
    UdpSocket far_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

}  // namespace bankshot
