#pragma once

#include <optional>
#include <string>

#include "common/net/address.hpp"
#include "common/net/enet/udp.hpp"
#include "common/net/nat/address_probe.hpp"
#include "common/net/nat/http_client.hpp"

namespace bankshot {

// Opens the way to a server whose link leads to a tunnel, and whose router lets in only answers. A router
// takes a datagram for an answer if one has gone out to its sender, so each end must send to the other:
//
//   game                        tunnel                   server
//   GET /-/api/server           ------------------->     its mapped address, and its STUN server
//   asks that STUN server for its own mapped address
//   POST /-/punch/1?to=OWN      ------------------->     sends a datagram there, which opens its router
//   knocks at the server's mapped address, which opens the game's router
//
// This fails if either router gives each destination a port of its own. page/link.js does the same for a
// browser.
class Introducer {
public:
    // The socket is the one that will knock.
    Introducer(const Address& address, SocketHandle socket, Time now);

    // Never blocks. Call it until the server has answered.
    void poll(Time now);

    // Returns whether the datagram was part of the introduction.
    bool receive(ByteView datagram, Time now);

    // Where to knock as well, once that is known.
    [[nodiscard]] std::optional<Endpoint> server() const { return server_; }

private:
    enum class Stage : std::uint8_t { Waiting, AskingServer, Probing, Punching };

    void hear_server(const HttpAnswer& answer);
    void probe(Time now);

    std::string origin_;
    SocketHandle socket_;
    Time start_;
    Stage stage_ = Stage::Waiting;
    std::optional<HttpClient> http_;
    std::optional<Endpoint> server_;
    Endpoint stun_;
    AddressProbe probe_;
};

}  // namespace bankshot
