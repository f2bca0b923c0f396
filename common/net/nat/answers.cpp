#include "common/net/nat/answers.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/net/address.hpp"

namespace bankshot {
namespace {

using Json = nlohmann::json;

// Null if it has no such member, or is no object.
const Json& member(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

std::string text_in(const Json& object, const char* key) {
    const Json& value = member(object, key);
    return value.is_string() ? value.get<std::string>() : std::string{};
}

// A route may have a wildcard for a name, which no link can hold.
std::string host_in(const Json& object) {
    const std::string name = text_in(object, "hostname");
    const auto address = parse_host_and_port(name, default_port);
    return address && address->host == name ? name : std::string{};
}

}  // namespace

std::optional<Introduction> read_introduction(const std::string& json) {
    const Json server = Json::parse(json, nullptr, /*allow_exceptions=*/false);
    const auto stun = parse_endpoint(text_in(server, "stun"));
    const auto mapped = parse_endpoint(text_in(server, "mapped"));
    return stun && mapped ? std::optional{Introduction{*stun, *mapped}} : std::nullopt;
}

std::string read_tunnel_host(const std::string& json, std::uint16_t port) {
    const Json tunnel = Json::parse(json, nullptr, /*allow_exceptions=*/false);
    for (const Json& route : member(member(tunnel, "config"), "ingress")) {
        std::string host = host_in(route);
        if (!host.empty() && text_in(route, "service").ends_with(fmt::format(":{}", port))) return host;
    }
    return host_in(tunnel);
}

}  // namespace bankshot
