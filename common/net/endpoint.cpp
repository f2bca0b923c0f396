#include "common/net/endpoint.hpp"

namespace bankshot {

std::string Endpoint::ip_text() const {
    return ipv4_text(ip);
}

bool Endpoint::is_loopback() const {
    return *reinterpret_cast<const std::uint8_t*>(&ip) == 127;
}

Endpoint loopback(std::uint16_t port) {
    return {parse_ipv4("127.0.0.1").value_or(0), port};
}

std::optional<Endpoint> parse_endpoint(const std::string& ip, std::uint16_t port) {
    const auto parsed = parse_ipv4(ip);
    if (!parsed) return std::nullopt;
    return Endpoint{*parsed, port};
}

}  // namespace bankshot
