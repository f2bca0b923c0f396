#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/net/ip_address.hpp"
#include "common/os/ip.hpp"
#include "common/wire/text.hpp"

namespace bankshot {

inline constexpr std::size_t udp_header_bytes = 28;  // with IPv4's

// An IPv4 address and a port.
struct Endpoint {
    std::uint32_t ip = 0;  // in network order
    std::uint16_t port = 0;

    [[nodiscard]] std::string ip_text() const { return ipv4_text(ip); }
    [[nodiscard]] std::string text() const { return ip_text() + ":" + std::to_string(port); }
    [[nodiscard]] bool is_loopback() const { return *reinterpret_cast<const std::uint8_t*>(&ip) == 127; }
    bool operator==(const Endpoint&) const = default;
};

[[nodiscard]] inline Endpoint loopback(std::uint16_t port = 0) {
    return {parse_ipv4("127.0.0.1").value_or(0), port};
}

// Reads a dotted IPv4 address.
[[nodiscard]] inline std::optional<Endpoint> parse_endpoint(const std::string& ip, std::uint16_t port) {
    const auto parsed = parse_ipv4(ip);
    return parsed ? std::optional{Endpoint{*parsed, port}} : std::nullopt;
}

// Reads what Endpoint::text() writes.
[[nodiscard]] inline std::optional<Endpoint> parse_endpoint(const std::string& text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string::npos) return std::nullopt;
    const auto port = parse_whole<std::uint16_t>(text.substr(colon + 1));
    return port ? parse_endpoint(text.substr(0, colon), *port) : std::nullopt;
}

[[nodiscard]] inline IpAddress ip_of(Endpoint endpoint) {
    return parse_ip(endpoint.ip_text()).value();
}

}  // namespace bankshot
