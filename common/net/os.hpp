#pragma once

#include <algorithm>
#include <limits>

#include "common/net/udp.hpp"

// Between udp.cpp and the os_*.cpp files.
namespace bankshot {

// Makes a socket behave as it does on Linux.
void prepare_socket(UdpSocket::Handle socket);

// Rounded up, or a wait's last fraction would be spent spinning.
inline int milliseconds_until(Time deadline) {
    const Time now = Clock::now();
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(std::max(deadline, now) - now);
    return static_cast<int>(std::min<std::int64_t>(wait.count(), std::numeric_limits<int>::max()));
}

}  // namespace bankshot
