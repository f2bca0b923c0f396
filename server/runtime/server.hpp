#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "common/net/address.hpp"
#include "common/net/enet/listener.hpp"
#include "common/net/identity.hpp"
#include "server/host/server_core.hpp"
#include "server/league/league.hpp"
#include "server/runtime/browser_gateway.hpp"

namespace bankshot {

// A ServerCore on real sockets and the real clock.
class Server {
public:
    // Throws std::runtime_error with a sentence for the user, such as that the port is in use.
    Server(const ServerConfig& config, const Log& log);

    // `done` is asked at every wake-up, four times a second at least, and may use the core.
    void serve_until(const std::function<bool(Time)>& done);
    void say_goodbye();

    [[nodiscard]] ServerCore& core() { return core_; }

    // Its port and key, with a host at which this machine reaches it.
    [[nodiscard]] const Address& address() const { return address_; }

    // None if browsers are not served. If they should have been, web_problem() says why not.
    [[nodiscard]] Site* site() { return browsers_ ? &browsers_->site() : nullptr; }
    [[nodiscard]] const std::string& web_problem() const { return web_problem_; }

    // None unless a tunnel runs, and has a name.
    [[nodiscard]] const std::optional<Address>& tunnel_address() const { return tunnel_address_; }
    // Called from serve_until(), each time that it changes.
    void on_tunnel_change(std::function<void()> callback) { on_tunnel_change_ = std::move(callback); }

    // None if there is no data folder.
    [[nodiscard]] League* league() { return league_.get(); }

private:
    Server(const ServerConfig& config, const Log& log, const Identity& identity,
           std::unique_ptr<Listener> listener);

    void wait(Time deadline);
    void follow_public_address(Time now);
    // What the desktop game asks for in a datagram, for a page's list of rooms.
    [[nodiscard]] HttpResponse status_response();

    Listener& listener_;  // owned by the transports
    Address address_;
    ServerVersion version_;
    std::optional<Address> tunnel_address_;
    std::function<void()> on_tunnel_change_ = [] {};
    std::mutex status_mutex_;
    ServerStatus status_;             // for the pages' thread
    std::unique_ptr<League> league_;  // outlives the pages and the core, which use it
    std::optional<BrowserGateway> browsers_;
    std::string web_problem_;
    TransportSet transports_;
    ServerCore core_;
};

}  // namespace bankshot
