#include "common/net/ip_address.hpp"

#include <algorithm>
#include <cstring>

#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr IpRange all_of_ipv4{{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}}, 96};
constexpr std::size_t ipv4_offset = 12;

}  // namespace

bool IpAddress::is_ipv4() const {
    return all_of_ipv4.contains(*this);
}

bool IpAddress::is_public() const {
    // Private networks, carrier NAT's own range, loopback, link-local addresses, the range for benchmarks,
    // which some VPNs use, and multicast with all above it.
    constexpr std::array unrouted{"0.0.0.0/8",      "10.0.0.0/8",    "100.64.0.0/10", "127.0.0.0/8",
                                  "169.254.0.0/16", "172.16.0.0/12", "192.0.0.0/24",  "192.168.0.0/16",
                                  "198.18.0.0/15",  "224.0.0.0/3",   "::/127",        "fc00::/7",
                                  "fe80::/10"};
    return std::none_of(unrouted.begin(), unrouted.end(),
                        [this](const char* range) { return parse_ip_range(range)->contains(*this); });
}

std::string IpAddress::subscriber() const {
    if (is_ipv4()) {
        std::uint32_t ip = 0;
        std::memcpy(&ip, &bytes[ipv4_offset], sizeof ip);
        return ipv4_text(ip);
    }
    Ipv6 network{};
    std::copy_n(bytes.begin(), network.size() / 2, network.begin());
    return ipv6_text(network) + "/64";
}

std::optional<IpAddress> parse_ip(const std::string& text) {
    if (const auto ipv6 = parse_ipv6(text)) return IpAddress{*ipv6};
    const auto ipv4 = parse_ipv4(text);
    if (!ipv4) return std::nullopt;
    IpAddress ip = all_of_ipv4.first;
    std::memcpy(&ip.bytes[ipv4_offset], &*ipv4, sizeof *ipv4);
    return ip;
}

bool IpRange::contains(const IpAddress& ip) const {
    for (std::size_t at = 0; at < ip.bytes.size(); ++at) {
        const int free_bits = 8 - std::clamp(bits - 8 * static_cast<int>(at), 0, 8);
        if ((ip.bytes[at] ^ first.bytes[at]) >> free_bits != 0) return false;
    }
    return true;
}

std::optional<IpRange> parse_ip_range(const std::string& text) {
    const std::size_t slash = text.find('/');
    const auto first = parse_ip(text.substr(0, slash));
    if (!first) return std::nullopt;
    if (slash == std::string::npos) return IpRange{*first};
    const auto given = parse_whole<std::uint8_t>(text.substr(slash + 1));
    const int bits = given.value_or(0) + (text.find(':') == std::string::npos ? all_of_ipv4.bits : 0);
    if (!given || bits > 128) return std::nullopt;
    return IpRange{*first, bits};
}

}  // namespace bankshot
