#pragma once

#include <memory>

#include "common/net/address.hpp"
#include "server/host/server_config.hpp"

namespace bankshot {

// The dedicated server's own code on a thread of the game, for Host.
class EmbeddedServer {
public:
    // Throws std::runtime_error with a sentence for the user, such as that the port is in use.
    explicit EmbeddedServer(ServerConfig config);
    // Tells the clients, and stops.
    ~EmbeddedServer();

    // Its port and key, on loopback.
    [[nodiscard]] Address address() const;

    // Whether a link to it opens in a browser, and if not, a sentence that says why.
    [[nodiscard]] bool serves_browsers() const;
    [[nodiscard]] std::string web_problem() const;

private:
    struct Running;
    std::unique_ptr<Running> running_;
};

}  // namespace bankshot
