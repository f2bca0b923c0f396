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

    [[nodiscard]] std::string ip_text() const;
    [[nodiscard]] bool is_loopback() const;
    bool operator==(const Endpoint&) const = default;
};

[[nodiscard]] Endpoint loopback(std::uint16_t port = 0);

// Reads a dotted IPv4 address.
[[nodiscard]] std::optional<Endpoint> parse_endpoint(const std::string& ip, std::uint16_t port);

}  // namespace bankshot
