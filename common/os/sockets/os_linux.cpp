#include <algorithm>
#include <array>

#include <poll.h>

#include "common/os/sockets/sockets.hpp"

namespace bankshot {

void wait_for_datagram(std::initializer_list<SocketHandle> sockets,
                       std::chrono::steady_clock::time_point deadline) {
    std::array<pollfd, 2> watched{};
    nfds_t count = 0;
    for (const SocketHandle socket : sockets)
        watched.at(count++) = {.fd = static_cast<int>(socket), .events = POLLIN};
    const std::chrono::nanoseconds wait =
        std::max(deadline - std::chrono::steady_clock::now(), std::chrono::steady_clock::duration::zero());
    const timespec timeout{.tv_sec = wait.count() / std::nano::den, .tv_nsec = wait.count() % std::nano::den};
    ppoll(watched.data(), count, &timeout, nullptr);
}

}  // namespace bankshot
