#include "client/app/desktop/desktop_services.hpp"

#include <stdexcept>

#include <qrencode.h>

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

QrCode qr_code_of(const std::string& text) {
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> symbol{
        QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M), QRcode_free};
    QrCode code{symbol ? static_cast<std::size_t>(symbol->width) : 0};
    for (std::size_t index = 0; index < code.side * code.side; ++index)
        code.dark.push_back((symbol->data[index] & 1U) != 0);
    return code;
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
            .encode_qr = qr_code_of,
            .can_quit = true,
            .can_skip_vertical_sync = true};
}

}  // namespace bankshot
