#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <system_error>
#include <vector>

#include "common/os/ip.hpp"

// What differs between the systems' sockets, and ENet does not hide.
namespace bankshot {

using SocketHandle = std::intptr_t;

// Makes a UDP socket behave as it does on Linux.
void prepare_socket(SocketHandle socket);

// Lets a TCP port be had again right after a restart, but never by two programs at once.
void prepare_listening_socket(SocketHandle socket);

// Asks for as many files and sockets as this process may have, and returns how many that is.
std::size_t raise_open_file_limit();

// Why this thread's last call on a socket failed.
[[nodiscard]] std::error_code socket_error();
void clear_socket_error();

// Sleeps until one of two sockets at most has a datagram, a signal comes, or the deadline, which Linux keeps
// to a fraction of a millisecond. ENet's own wait counts whole milliseconds on the wall clock.
void wait_for_datagram(std::initializer_list<SocketHandle> sockets,
                       std::chrono::steady_clock::time_point deadline);

// This machine's IPv4 addresses that are up, loopback left out. Sends nothing.
[[nodiscard]] std::vector<Interface> network_interfaces();

// Rounded up, or a wait's last fraction would be spent spinning.
inline int milliseconds_until(std::chrono::steady_clock::time_point deadline) {
    const auto now = std::chrono::steady_clock::now();
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(std::max(deadline, now) - now);
    return static_cast<int>(std::min<std::int64_t>(wait.count(), std::numeric_limits<int>::max()));
}

}  // namespace bankshot
