#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/os/ip.hpp"

namespace bankshot {

inline constexpr std::size_t udp_header_bytes = 28;  // with IPv4's

// An IPv4 address and a port.
struct Endpoint {
    std::uint32_t ip = 0;  // in network order
    std::uint16_t port = 0;

    [[nodiscard]] std::string ip_text() const { return ipv4_text(ip); }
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

}  // namespace bankshot
