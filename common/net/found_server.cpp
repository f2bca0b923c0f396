#include "common/net/found_server.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace bankshot {
namespace {

// Nothing that the server has said is signed yet, so the link never leads away from the host that was
// dialled.
std::string browser_link(Address address, const std::string& origin) {
    try {
        const Address proxy = parse_address(origin);
        if (proxy.host == address.host) address.proxy_origin = proxy.proxy_origin;
    } catch (const std::invalid_argument&) {
        // There is no proxy, so the page is at the game's own port.
    }
    return to_link(address);
}

}  // namespace

std::string version_mismatch(const ServerVersion& server, const Address& address, Version own) {
    if (own == server.version) return {};
    const bool older = std::pair{own.protocol, own.simulation} <
                       std::pair{server.version.protocol, server.version.simulation};
    const std::string_view cure =
        older ? "Version mismatch: this game is older than the server. Update your game"
              : "Version mismatch: this game is newer than the server. The host must update the server";
    if (!server.web_origin || address.host.empty()) return fmt::format("{}.", cure);
    return fmt::format("{}, or you can play in a browser at {}", cure,
                       browser_link(address, *server.web_origin));
}

}  // namespace bankshot
