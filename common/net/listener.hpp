#pragma once

#include <array>
#include <string>

#include "common/net/allowance.hpp"
#include "common/net/enet_transport.hpp"
#include "common/wire/handshake.hpp"

namespace bankshot {

// The server's end. One connect datagram would hold an ENet slot for half a minute, so a slot is given only
// for a cookie, which shows that the sender really receives at its address. Cookies cost no memory.
class Listener final : public EnetTransport {
public:
    // Throws std::runtime_error with a sentence for the user. Port 0 is any free one.
    Listener(const std::string& ip, std::uint16_t port, std::size_t slots, std::size_t slots_per_address);

    [[nodiscard]] Endpoint local() const { return local_; }

    // What anyone who asks is told, from now on.
    void set_status(const ServerStatus& status) { reply_.status = status; }

private:
    bool answer_knock(Endpoint from, ByteView datagram, Time now) override;
    bool admit_connect(Endpoint from, std::uint32_t cookie, Time now) override;
    [[nodiscard]] std::uint32_t cookie_for(Endpoint from, Time now) const;

    Endpoint local_;
    std::array<std::uint8_t, 16> cookie_key_;
    StatusReply reply_;
    AddressAllowances statuses_by_address_;
    Allowance statuses_;
};

}  // namespace bankshot
