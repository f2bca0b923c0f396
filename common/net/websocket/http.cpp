#include "common/net/websocket/http.hpp"

#include <algorithm>

#include "common/net/address.hpp"

namespace bankshot {
namespace {

std::vector<std::string> split_at(char separator, std::string_view list) {
    std::vector<std::string> items;
    while (!list.empty()) {
        std::string_view item = list.substr(0, list.find(separator));
        list.remove_prefix(std::min(item.size() + 1, list.size()));
        item.remove_prefix(std::min(item.find_first_not_of(" \t"), item.size()));
        if (!item.empty()) items.emplace_back(item.substr(0, item.find_last_not_of(" \t") + 1));
    }
    return items;
}

// Of "host", "host:port" or "[v6]:port".
std::string host_part(const std::string& authority) {
    if (authority.starts_with('[')) return authority.substr(1, authority.find(']') - 1);
    return std::ranges::count(authority, ':') == 1 ? authority.substr(0, authority.find(':')) : authority;
}

}  // namespace

std::string HttpRequest::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

std::string HttpRequest::parameter(std::string_view name) const {
    for (std::string pair : split_at('&', query)) {
        std::ranges::replace(pair, '+', ' ');
        if (pair.starts_with(std::string{name} + '=')) return percent_decoded(pair.substr(name.size() + 1));
    }
    return {};
}

HttpResponse respond(std::string content_type, std::string body, unsigned status) {
    return {status,
            {{"Content-Type", std::move(content_type)}},
            std::make_shared<const std::string>(std::move(body))};
}

HttpResponse error_response(unsigned status, const std::string& sentence) {
    return respond("text/plain; charset=utf-8", sentence + "\n", status);
}

std::vector<std::string> list_items(std::string_view list) {
    return split_at(',', list);
}

IpAddress forwarded_client(IpAddress peer, std::string_view forwarded_for,
                           const std::vector<IpRange>& trusted_proxies) {
    const auto trusts_peer = [&peer](const IpRange& range) { return range.contains(peer); };
    for (auto hops = list_items(forwarded_for);
         !hops.empty() && std::ranges::any_of(trusted_proxies, trusts_peer); hops.pop_back()) {
        const auto hop = parse_ip(host_part(hops.back()));
        if (!hop) break;
        peer = *hop;
    }
    return peer;
}

std::string page_host(const HttpRequest& request) {
    const std::string origin = request.header("origin");
    if (origin.empty()) return host_part(request.header("host"));
    const std::size_t scheme = origin.find("://");
    return scheme == std::string::npos ? "" : host_part(origin.substr(scheme + 3));
}

bool is_same_origin(const HttpRequest& request) {
    // Only browsers send one.
    if (request.header("origin").empty()) return true;
    // Proxies leave the port out, or move the name to another header, which no page can set.
    const std::string page = page_host(request);
    return !page.empty() &&
           std::ranges::any_of(list_items(request.header("host") + "," + request.header("x-forwarded-host")),
                               [&page](const auto& host) { return host_part(host) == page; });
}

}  // namespace bankshot
