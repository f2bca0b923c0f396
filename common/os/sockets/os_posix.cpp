#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "common/os/sockets/sockets.hpp"

namespace bankshot {

std::error_code socket_error() {
    return {errno, std::generic_category()};
}

void clear_socket_error() {
    errno = 0;
}

void prepare_socket(SocketHandle /*socket*/) {}

void prepare_listening_socket(SocketHandle socket) {
    const int on = 1;
    setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

std::size_t raise_open_file_limit() {
    // macOS refuses more, whatever its hard limit says.
#ifdef __APPLE__
    constexpr rlim_t enough = 10240;
#else
    constexpr rlim_t enough = 20000;
#endif
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{std::max(limit.rlim_cur, std::min(limit.rlim_max, enough)), limit.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

void wait_for_datagram(std::initializer_list<SocketHandle> sockets,
                       std::chrono::steady_clock::time_point deadline) {
    std::array<pollfd, 2> watched{};
    nfds_t count = 0;
    for (const SocketHandle socket : sockets)
        watched.at(count++) = {.fd = static_cast<int>(socket), .events = POLLIN};
#ifdef __APPLE__
    // There is no ppoll, so it may be a millisecond late.
    poll(watched.data(), count, milliseconds_until(deadline));
#else
    const std::chrono::nanoseconds wait =
        std::max(deadline - std::chrono::steady_clock::now(), std::chrono::steady_clock::duration::zero());
    const timespec timeout{.tv_sec = wait.count() / std::nano::den, .tv_nsec = wait.count() % std::nano::den};
    ppoll(watched.data(), count, &timeout, nullptr);
#endif
}

std::vector<Interface> network_interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{first, &freeifaddrs};
    const auto ip_of = [](const sockaddr* address) {
        return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
    };
    std::vector<Interface> interfaces;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const bool usable = (entry->ifa_flags & IFF_RUNNING) != 0 && (entry->ifa_flags & IFF_LOOPBACK) == 0;
        if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
        Interface& found = interfaces.emplace_back(Interface{ip_of(entry->ifa_addr)});
        // From the mask, because an address that was set by hand often has no broadcast address.
        if ((entry->ifa_flags & IFF_BROADCAST) != 0)
            found.broadcast_ip = found.ip | ~ip_of(entry->ifa_netmask);
    }
    return interfaces;
}

}  // namespace bankshot
