#pragma once

#include <array>
#include <string>

#include "common/net/enet/enet_transport.hpp"
#include "common/wire/handshake.hpp"

namespace bankshot {

// Connections that have not sent their first message, beyond those that one address may have.
inline constexpr std::size_t max_unfinished = 512;

// The server's end. One connect datagram would hold an ENet slot for half a minute, so a slot is given only
// for a cookie, which shows that the sender really receives at its address. Cookies cost no memory.
class Listener final : public EnetTransport {
public:
    // Throws std::runtime_error with a sentence for the user. Port 0 is any free one.
    // Every limit that is per address grows with `slots_per_address`.
    Listener(const std::string& ip, std::uint16_t port, std::size_t slots, std::size_t slots_per_address);

    [[nodiscard]] Endpoint local() const { return local_; }

    // What anyone who asks is told, from now on.
    void set_status(const ServerStatus& status) { reply_.status = status; }

private:
    bool answer_knock(Endpoint from, ByteView datagram, Time now) override;
    bool admit_connect(Endpoint from, ConnectCommand connect, Time now) override;
    bool may_evict(Endpoint from, Time now);
    void refuse(Endpoint to, std::uint32_t cookie, DisconnectReason cause) const;
    [[nodiscard]] std::uint32_t cookie_for(Endpoint from, Time now) const;

    std::size_t max_finished_;
    std::size_t max_per_address_;
    Endpoint local_;
    std::array<std::uint8_t, 16> cookie_key_;
    StatusReply reply_;
    AddressBuckets connects_by_address_;
    // Two tables, so that sharing an entry with a flooder in one of them does no harm.
    std::array<AddressBuckets, 2> evictions_by_address_;
    AddressBuckets statuses_by_address_;
    TokenBucket statuses_;
};

}  // namespace bankshot
