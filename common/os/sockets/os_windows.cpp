#include <system_error>

// In this order: the last two need the first two.
// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
#include <mswsock.h>
// clang-format on

#include "common/os/sockets/sockets.hpp"

namespace bankshot {

std::error_code socket_error() {
    // Not every standard library knows that these two are the errors that we look for.
    const int error = WSAGetLastError();
    if (error == WSAEWOULDBLOCK) return std::make_error_code(std::errc::operation_would_block);
    if (error == WSAEADDRINUSE) return std::make_error_code(std::errc::address_in_use);
    return {error, std::system_category()};
}

void clear_socket_error() {
    WSASetLastError(0);
}

// Or each datagram sent to a player who has gone would fail a later receive, with WSAECONNRESET.
void prepare_socket(SocketHandle socket) {
    BOOL report = FALSE;
    DWORD unused = 0;
    WSAIoctl(static_cast<SOCKET>(socket), SIO_UDP_CONNRESET, &report, sizeof report, nullptr, 0, &unused,
             nullptr, nullptr);
}

void prepare_listening_socket(SocketHandle socket) {
    const BOOL on = TRUE;
    setsockopt(static_cast<SOCKET>(socket), SOL_SOCKET, SO_EXCLUSIVEADDRUSE,
               reinterpret_cast<const char*>(&on), sizeof on);
}

// Sockets are not counted with files here.
std::size_t raise_open_file_limit() {
    return SIZE_MAX;
}

// It may be a millisecond late: starting ENet sets the system's timer to that step. Ctrl+C does not end it.
void wait_for_datagram(std::initializer_list<SocketHandle> sockets,
                       std::chrono::steady_clock::time_point deadline) {
    std::vector<WSAPOLLFD> watched;
    for (const SocketHandle socket : sockets)
        watched.push_back({.fd = static_cast<SOCKET>(socket), .events = POLLRDNORM});
    WSAPoll(watched.data(), static_cast<ULONG>(watched.size()), milliseconds_until(deadline));
}

std::vector<Interface> network_interfaces() {
    constexpr ULONG skipped = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> space;
    ULONG bytes = 0;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        space.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        result = GetAdaptersAddresses(AF_INET, skipped, nullptr, space.data(), &bytes);
    }
    if (result != ERROR_SUCCESS) return {};

    std::vector<Interface> interfaces;
    for (const auto* adapter = space.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
        const bool shared =
            adapter->IfType == IF_TYPE_ETHERNET_CSMACD || adapter->IfType == IF_TYPE_IEEE80211;
        for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
            const auto* address = reinterpret_cast<const sockaddr_in*>(entry->Address.lpSockaddr);
            Interface& found = interfaces.emplace_back(Interface{address->sin_addr.s_addr});
            if (shared && entry->OnLinkPrefixLength < 32)
                found.broadcast_ip = found.ip | htonl(0xFFFFFFFF >> entry->OnLinkPrefixLength);
        }
    }
    return interfaces;
}

}  // namespace bankshot
