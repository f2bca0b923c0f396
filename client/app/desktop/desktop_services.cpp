#include "client/app/desktop/desktop_services.hpp"

#include <stdexcept>

#include "common/net/dialer.hpp"
#include "common/net/enet/discovery.hpp"
#include "server/host/server_config.hpp"
#include "server/runtime/embedded_server.hpp"

namespace bankshot {
namespace {

// On the next port if the wanted one is taken, as long as the LAN search would still find it.
ServerConfig listening_at(ServerConfig config, const std::string& ip) {
    config.bind = ip;
    for (auto port = config.port; port >= default_port && port < default_port + searched_ports; ++port) {
        const auto endpoint = parse_endpoint(ip, port);
        try {
            if (endpoint) config.port = UdpSocket{*endpoint}.local().port;
            break;
        } catch (const std::runtime_error&) {
        }
    }
    return config;
}

std::vector<LocalAddress> addresses_of(const std::vector<Interface>& interfaces) {
    std::vector<LocalAddress> addresses;
    addresses.reserve(interfaces.size());
    for (const Interface& entry : interfaces)
        addresses.push_back({Endpoint{entry.ip}.ip_text(), entry.broadcast_ip.has_value()});
    return addresses;
}

}  // namespace

Services desktop_services(const NetworkAccess& access) {
    return {.connect = [access](const Address& address) { return dial(address, access.faults); },
            .host =
                [access](const ServerConfig& config) {
                    return start_embedded_server(listening_at(config, access.host_ip), access.router_url);
                },
            .search_lan = [access] { return start_search(access.searched); },
            .ask_status = request_status,
            .local_addresses = [access] { return addresses_of(access.interfaces()); },
            .can_quit = true,
            .can_skip_vertical_sync = true};
}

}  // namespace bankshot
