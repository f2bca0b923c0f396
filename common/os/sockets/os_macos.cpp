#include <array>

#include <poll.h>

#include "common/os/sockets/sockets.hpp"

namespace bankshot {

// There is no ppoll, so it may be a millisecond late.
void wait_for_datagram(std::initializer_list<SocketHandle> sockets,
                       std::chrono::steady_clock::time_point deadline) {
    std::array<pollfd, 2> watched{};
    nfds_t count = 0;
    for (const SocketHandle socket : sockets)
        watched.at(count++) = {.fd = static_cast<int>(socket), .events = POLLIN};
    poll(watched.data(), count, milliseconds_until(deadline));
}

}  // namespace bankshot
