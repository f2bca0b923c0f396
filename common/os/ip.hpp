#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

// IP addresses as text and as bytes, which are in network order. Nothing here blocks or opens a socket.
namespace bankshot {

using Ipv6 = std::array<std::uint8_t, 16>;

[[nodiscard]] std::optional<std::uint32_t> parse_ipv4(const std::string& text);
[[nodiscard]] std::optional<Ipv6> parse_ipv6(const std::string& text);
[[nodiscard]] std::string ipv4_text(std::uint32_t ip);
[[nodiscard]] std::string ipv6_text(const Ipv6& ip);

struct Interface {
    std::uint32_t ip = 0;
    std::optional<std::uint32_t> broadcast_ip;  // none on a point-to-point link, which most VPNs are
};

}  // namespace bankshot
