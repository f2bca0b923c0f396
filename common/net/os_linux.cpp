#include <algorithm>
#include <memory>

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>

#include "common/net/address.hpp"
#include "common/net/udp.hpp"

namespace bankshot {

void wait_for_datagram(std::initializer_list<UdpSocket::Handle> sockets, Time deadline) {
    std::vector<pollfd> watched;
    for (const UdpSocket::Handle socket : sockets)
        watched.push_back({.fd = static_cast<int>(socket), .events = POLLIN});
    const std::chrono::nanoseconds wait = std::max(deadline - Clock::now(), Clock::duration::zero());
    const timespec timeout{.tv_sec = wait.count() / std::nano::den, .tv_nsec = wait.count() % std::nano::den};
    ppoll(watched.data(), watched.size(), &timeout, nullptr);
}

std::vector<std::string> local_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{first, &freeifaddrs};
    std::vector<std::string> addresses;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const bool usable = (entry->ifa_flags & IFF_RUNNING) != 0 && (entry->ifa_flags & IFF_LOOPBACK) == 0;
        if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
        addresses.push_back(
            Endpoint{.ip = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr.s_addr}.ip_text());
    }
    return addresses;
}

}  // namespace bankshot
