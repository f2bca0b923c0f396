#pragma once

#include <optional>
#include <string>

#include "common/os/ip.hpp"

namespace bankshot {

// An IPv4 or IPv6 address. The first kind is held as ::ffff:a.b.c.d.
struct IpAddress {
    Ipv6 bytes{};

    [[nodiscard]] bool is_ipv4() const;

    // Whether the internet routes it.
    [[nodiscard]] bool is_public() const;

    // What limits, bans and the log call it. An IPv6 subscriber has a whole /64 to choose from, so that is
    // their address: 2001:db8:0:1::/64.
    [[nodiscard]] std::string subscriber() const;

    bool operator==(const IpAddress&) const = default;
};

[[nodiscard]] std::optional<IpAddress> parse_ip(const std::string& text);

// The addresses that share their first bits.
struct IpRange {
    IpAddress first;
    int bits = 128;

    [[nodiscard]] bool contains(const IpAddress& ip) const;
};

// Reads one address, or a network such as 172.16.0.0/12.
[[nodiscard]] std::optional<IpRange> parse_ip_range(const std::string& text);

}  // namespace bankshot
