#include "common/net/os.hpp"

#include <array>

#include <poll.h>

namespace bankshot {

// There is no ppoll, so it may be a millisecond late.
void wait_for_datagram(std::initializer_list<UdpSocket::Handle> sockets, Time deadline) {
    std::array<pollfd, 2> watched{};
    nfds_t count = 0;
    for (const UdpSocket::Handle socket : sockets)
        watched.at(count++) = {.fd = static_cast<int>(socket), .events = POLLIN};
    poll(watched.data(), count, milliseconds_until(deadline));
}

}  // namespace bankshot
