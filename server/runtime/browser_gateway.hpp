#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/net/enet/listener.hpp"
#include "common/net/identity.hpp"
#include "common/net/transport_set.hpp"
#include "common/net/webrtc/webrtc_listener.hpp"
#include "common/net/websocket/web_listener.hpp"
#include "server/host/server_config.hpp"
#include "server/runtime/public_address.hpp"
#include "server/runtime/visitors.hpp"
#include "server/web/site.hpp"

namespace bankshot {

// All that browsers need of a server: the site and WebSockets on its TCP port, and data channels on its UDP
// port, which they share with ENet.
class BrowserGateway {
public:
    // Adds its two transports to the set, which must be destroyed first. Throws std::runtime_error with a
    // sentence for the user if the TCP port cannot be had, and has then added nothing.
    BrowserGateway(const ServerConfig& config, const Identity& identity, Listener& udp,
                   TransportSet& transports, const Log& log);

    [[nodiscard]] Site& site() { return site_; }

    // A few times a second, on the thread that serves the UDP port.
    void poll(Time now) { public_address_.poll(now); }

    // None unless a tunnel runs, and has a name.
    [[nodiscard]] std::optional<Address> tunnel_address() const;

    [[nodiscard]] const Visitors& visitors() const { return visitors_; }

    // Sleeps until the deadline, or until any of the three transports has work.
    void wait(Time deadline);

    [[nodiscard]] bool closing() const { return webrtc_->closing() || websockets_->closing(); }

private:
    // These run on the handlers' thread.
    [[nodiscard]] HttpResponse describe_server();
    [[nodiscard]] HttpResponse offer_data_channel(const HttpRequest& request);
    [[nodiscard]] HttpResponse punch(const HttpRequest& request);

    ServerConfig config_;
    Listener& udp_;
    Site site_;
    IceCredentialIssuer issuer_{Clock::now()};
    std::string key_;
    PublicAddress public_address_;
    Visitors visitors_;
    UdpSocket wake_up_{loopback()};  // a socket, because that is all that every system can wait on
    WebRtcListener* webrtc_ = nullptr;
    WebListener* websockets_ = nullptr;
};

}  // namespace bankshot
