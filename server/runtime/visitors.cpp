#include "server/runtime/visitors.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr std::size_t max_candidates = 8;
constexpr std::size_t max_known_proxies = 256;
constexpr Rate visitor_warning_rate{.per_second = 0.1, .burst = 5};

// A visitor who comes over IPv6, or through a carrier's pool of addresses, has to name an address that we
// cannot tell to be theirs. This is enough for a household, and harms nobody.
constexpr Rate other_punch_rate{.per_second = 0.5, .burst = 8};
// Routers map to no port below this, and services listen there.
constexpr std::uint16_t min_mapped_port = 1024;

// Whether only a machine nearby would call us that.
bool is_local_name(const std::string& host) {
    constexpr std::array endings{".local",     ".localhost", ".localdomain", ".lan",   ".home",
                                 ".home.arpa", ".internal",  ".fritz.box",   ".ts.net"};
    if (const auto ip = parse_ip(host)) return !ip->is_public();
    return host.find('.') == std::string::npos ||
           std::ranges::any_of(endings, [&](const char* ending) { return host.ends_with(ending); });
}

// Whether the request's address is a proxy's. Some proxies add no header, but their visitors still ask for a
// name on the internet.
bool hides_its_visitor(const HttpRequest& request, const PublicFacts& facts) {
    constexpr std::array headers{"x-forwarded-for", "x-forwarded-host", "x-real-ip", "forwarded",
                                 "cf-connecting-ip"};
    if (request.client != request.peer) return false;
    if (std::ranges::any_of(headers, [&](const char* name) { return request.headers.contains(name); }))
        return true;
    const bool name_leads_here = facts.named && ip_of(*facts.named) == request.reached;
    return !request.peer.is_public() && !name_leads_here && !is_local_name(page_host(request));
}

std::string header_in_quotes(const HttpRequest& request, const std::string& name) {
    return in_quotes(clean_text(request.header(name), chat_limit).value_or("?"));
}

}  // namespace

Visitors::Visitors(ServerConfig config, std::function<std::vector<std::string>()> own_addresses,
                   const Log& log)
    : config_{std::move(config)},
      own_addresses_{std::move(own_addresses)},
      log_{log},
      offers_{connect_rate(config_.slots_per_address())},
      punches_{connect_rate(config_.slots_per_address())},
      other_punches_by_visitor_{other_punch_rate},
      other_punches_by_target_{other_punch_rate} {}

bool Visitors::admit(const HttpRequest& request, const PublicFacts& facts) {
    const std::string page = page_host(request);
    // A browser sends the name in lower case, however the host has written it.
    const bool ours = !page.empty() && (page == fold_case(config_.public_host) ||
                                        (facts.tunnel && page == fold_case(facts.tunnel->host)));
    const std::string address = request.client.subscriber();
    const std::scoped_lock lock{mutex_};
    if (!ours && !is_same_origin(request)) {
        if (warnings_.take(visitor_warning_rate, Clock::now()))
            log_.warn(
                "{} was not let in: its page is from {}, but it asked for the host {}. If that page is this "
                "server's, give its address as --public-address, or have the proxy pass Host on",
                address, header_in_quotes(request, "origin"), header_in_quotes(request, "host"));
        return false;
    }
    // Anyone on the internet can add a proxy's header, in order to pass for a crowd.
    const bool plausible = !request.peer.is_public() || !config_.public_origin.empty();
    if (plausible && hides_its_visitor(request, facts) && proxies_.size() < max_known_proxies &&
        proxies_.insert(address).second && warnings_.take(visitor_warning_rate, Clock::now()))
        log_.warn(
            "Visitors seem to come through a proxy or tunnel at {0}, so they share one address and its "
            "limits. If it is yours, give --trusted-proxy {0}, and have it send X-Forwarded-For",
            address);
    return true;
}

bool Visitors::is_proxy(const std::string& address) const {
    const std::scoped_lock lock{mutex_};
    return proxies_.contains(address);
}

std::vector<std::string> Visitors::candidates(const HttpRequest& request, const PublicFacts& facts) const {
    const bool nearby = !request.client.is_public() && !hides_its_visitor(request, facts) &&
                        !is_proxy(request.client.subscriber());
    std::vector<std::string> addresses;
    if (facts.named && (nearby || ip_of(*facts.named).is_public()))
        addresses.push_back(facts.named->ip_text());
    // Whoever seems to be on this very machine may have come through a tunnel, with a made-up Host.
    if (nearby && request.client == request.peer && request.peer != request.reached &&
        request.reached.is_ipv4())
        addresses.push_back(request.reached.subscriber());
    for (const std::string& own :
         config_.bind == ServerConfig{}.bind ? own_addresses_() : std::vector{config_.bind}) {
        if (parse_ip(own).value().is_public()) addresses.push_back(own);
    }
    addresses.resize(std::min(addresses.size(), max_candidates));
    return addresses;
}

bool Visitors::may_name(const HttpRequest& request, Endpoint target, const PublicFacts& facts) const {
    // A datagram to our own machine or router would arrive from inside its firewall. But a carrier may give a
    // neighbour the same address as us.
    const bool our_router = facts.mapped && facts.mapped->ip == target.ip && request.client != ip_of(target);
    return ip_of(target).is_public() && target.port >= min_mapped_port && !our_router &&
           std::ranges::count(own_addresses_(), target.ip_text()) == 0;
}

bool Visitors::take_offer(const HttpRequest& request, Time now) {
    const std::scoped_lock lock{mutex_};
    return offers_.take(request.client.subscriber(), now);
}

bool Visitors::take_punch(const HttpRequest& request, Endpoint target, Time now) {
    const std::string visitor = request.client.subscriber();
    const std::scoped_lock lock{mutex_};
    if (!punches_.take(visitor, now)) return false;
    return request.client == ip_of(target) ||
           (other_punches_by_visitor_.take(visitor, now) && other_punches_by_target_.take(target.ip, now));
}

}  // namespace bankshot
