#pragma once

#include <memory>

#include "common/net/address.hpp"
#include "common/net/faults.hpp"
#include "common/net/transport.hpp"

namespace bankshot {

// The client's end: connects without blocking. Its first event is Opened, or Closed with the reason.
// Each platform links its own. On the desktop it is enet/dialer.cpp, where any faults act on the real
// datagrams.
[[nodiscard]] std::unique_ptr<Transport> dial(const Address& address, const Faults& faults = {});

}  // namespace bankshot
