#pragma once

#include <map>
#include <memory>
#include <optional>

#include "client/play/services.hpp"
#include "common/net/memory_link.hpp"
#include "server/host/server_config.hpp"

namespace bankshot {

// Real servers on links in memory and a pretend clock, behind the services that a desktop gives the game.
// Every server is at 127.0.0.1, and is known by its port.
class PretendNetwork {
public:
    // Port 0 takes a free one. Throws std::runtime_error if the port is in use.
    [[nodiscard]] std::unique_ptr<HostedServer> host(ServerConfig config);
    [[nodiscard]] std::unique_ptr<Transport> dial(const Address& address);

    // The given services, with those that would open a socket replaced.
    [[nodiscard]] Services services(Services others = {});

    // The servers' disks keep up with this clock, however fast it runs.
    void run_seconds(double seconds);
    [[nodiscard]] Time now() const { return now_; }

    std::uint16_t lan_port = 0;             // of the one server that a search of the LAN finds
    std::optional<PortReport> port_report;  // of every hosted server
    double searched_seconds = 0;            // for how long the game has searched the LAN

private:
    class Server;
    class Search;

    [[nodiscard]] std::optional<FoundServer> find(const Address& address) const;

    Time now_ = Clock::now();
    std::map<std::uint16_t, Server*> servers_;
    MemoryLink nowhere_{1};
    std::uint16_t last_free_port_ = 40000;
    int searches_ = 0;
};

}  // namespace bankshot
