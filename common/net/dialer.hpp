#pragma once

#include <memory>

#include "common/net/address.hpp"
#include "common/net/faults.hpp"
#include "common/net/transport.hpp"

namespace bankshot {

// The client's end: looks the host up, fetches a cookie and connects, all without blocking. Its first event
// is Opened, or Closed with the reason. Any faults act on the real datagrams, beneath ENet.
[[nodiscard]] std::unique_ptr<Transport> dial(const Address& address, const Faults& faults = {});

}  // namespace bankshot
