#pragma once

#include <array>
#include <string>

#include "common/net/enet_transport.hpp"

namespace bankshot {

// The server's end. One connect datagram would hold an ENet slot for half a minute, so a slot is given only
// for a cookie, which shows that the sender really receives at its address. Cookies cost no memory.
class Listener final : public EnetTransport {
public:
    // Throws std::runtime_error with a sentence for the user. Port 0 is any free one.
    Listener(const std::string& ip, std::uint16_t port, std::size_t slots, std::size_t slots_per_address);

    [[nodiscard]] Endpoint local() const { return local_; }

private:
    bool answer_knock(Endpoint from, ByteView datagram, Time now) override;
    bool admit_connect(Endpoint from, std::uint32_t cookie, Time now) override;
    [[nodiscard]] std::uint32_t cookie_for(Endpoint from, Time now) const;

    Endpoint local_;
    std::array<std::uint8_t, 16> cookie_key_;
};

}  // namespace bankshot
