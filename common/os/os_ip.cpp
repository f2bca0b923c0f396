#include "common/os/ip.hpp"

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

namespace bankshot {
namespace {

template <typename Ip>
std::optional<Ip> ip_from_text(int family, const std::string& text) {
    Ip ip{};
    if (text.find('\0') != std::string::npos || inet_pton(family, text.c_str(), &ip) != 1)
        return std::nullopt;
    return ip;
}

std::string ip_to_text(int family, const void* ip) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(family, ip, text.data(), text.size());
}

}  // namespace

std::optional<std::uint32_t> parse_ipv4(const std::string& text) {
    return ip_from_text<std::uint32_t>(AF_INET, text);
}

std::optional<Ipv6> parse_ipv6(const std::string& text) {
    return ip_from_text<Ipv6>(AF_INET6, text);
}

std::string ipv4_text(std::uint32_t ip) {
    return ip_to_text(AF_INET, &ip);
}

std::string ipv6_text(const Ipv6& ip) {
    return ip_to_text(AF_INET6, &ip);
}

}  // namespace bankshot
