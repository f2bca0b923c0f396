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

    // Sleeps until the deadline, or until any of the three transports has work.
    void wait(Time deadline);

    [[nodiscard]] bool closing() const { return webrtc_->closing() || websockets_->closing(); }

private:
    // These run on the handlers' thread.
    [[nodiscard]] HttpResponse offer_data_channel(const HttpRequest& request);
    [[nodiscard]] std::vector<std::string> candidate_addresses(const HttpRequest& request);

    ServerConfig config_;
    Listener& udp_;
    Site site_;
    IceCredentialIssuer issuer_{Clock::now()};
    AddressBuckets offers_;
    std::optional<Endpoint> public_ip_;
    Time next_lookup_;
    UdpSocket wake_up_{loopback()};  // a socket, because that is all that every system can wait on
    WebRtcListener* webrtc_ = nullptr;
    WebListener* websockets_ = nullptr;
};

}  // namespace bankshot
