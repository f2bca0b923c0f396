#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "common/net/nat/address_probe.hpp"
#include "server/host/log.hpp"
#include "server/host/server_config.hpp"
#include "server/runtime/name_watch.hpp"
#include "server/runtime/tunnel_watch.hpp"

namespace bankshot {

// What the server has found out about where others reach it.
struct PublicFacts {
    std::optional<Endpoint> named;   // what public_address leads to
    std::optional<Tunnel> tunnel;    // while it runs
    std::optional<Endpoint> mapped;  // the UDP port, as a STUN server sees it
    Endpoint stun;                   // that server, which guests then need not look up
};

// Keeps those facts up to date without ever waiting, so that neither a tick nor a request waits for them.
class PublicAddress {
public:
    // The socket is the game's own, since a router maps each socket by itself.
    PublicAddress(const ServerConfig& config, SocketHandle socket, std::uint16_t port, const Log& log);

    // These two are for the socket's thread. The second returns whether the datagram was the STUN server's.
    void poll(Time now);
    bool receive(ByteView datagram, Time now) { return stun_ && probe_.receive(datagram, now); }

    // For any thread.
    [[nodiscard]] PublicFacts facts() const;

private:
    void probe(const Address& stun, PublicFacts& next, Time now);

    Address own_stun_;
    Address tunnel_stun_;
    SocketHandle socket_;
    const Log& log_;
    std::optional<NameWatch> name_;
    std::optional<TunnelWatch> tunnel_;
    std::optional<NameWatch> stun_;
    AddressProbe probe_;
    std::string last_report_;

    mutable std::mutex mutex_;
    PublicFacts facts_;
};

}  // namespace bankshot
