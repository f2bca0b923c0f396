#include "client/play/host_reach.hpp"

#include "common/net/ip_address.hpp"

namespace bankshot {

HostReach reach_of(const Address& address) {
    const std::string& host = address.host;
    if (host == "localhost" || host.ends_with(".localhost") || host == "[::1]" || host == "0.0.0.0")
        return HostReach::Machine;
    if (const auto ip = parse_ip(host.starts_with('[') ? host.substr(1, host.size() - 2) : host)) {
        if (host.starts_with("127.")) return HostReach::Machine;
        return ip->is_public() ? HostReach::Internet : HostReach::Network;
    }
    for (const char* ending : {".local", ".lan", ".home.arpa", ".internal"}) {
        if (host.ends_with(ending)) return HostReach::Network;
    }
    return host.find('.') == std::string::npos ? HostReach::Network : HostReach::Internet;
}

}  // namespace bankshot
