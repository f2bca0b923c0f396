#include "server/runtime/browser_gateway.hpp"

#include <fmt/ranges.h>

#include "common/net/secure.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr double lookup_seconds = 300;
constexpr std::size_t max_candidates = 8;

// A router or Docker may forward another port to ours, and then does so for TCP and UDP alike.
std::optional<std::uint16_t> port_asked_for(const HttpRequest& request) {
    const std::string host = request.header("host");
    const std::size_t colon = host.rfind(':');
    if (request.proxied || colon == std::string::npos) return std::nullopt;
    return parse_whole<std::uint16_t>(host.substr(colon + 1));
}

HttpResponse fresh_json(std::string text) {
    HttpResponse response = respond("application/json", std::move(text));
    response.headers["Cache-Control"] = "no-store";
    return response;
}

}  // namespace

BrowserGateway::BrowserGateway(const ServerConfig& config, const Identity& identity, Listener& udp,
                               TransportSet& transports, const Log& log)
    : config_{config},
      udp_{udp},
      site_{config.web_client_dir, log},
      offers_{connect_rate(config.slots_per_address())} {
    site_.add_route("POST", "/-/webrtc/1",
                    [this](const HttpRequest& request) { return offer_data_channel(request); });
    site_.add_route(
        "GET", "/-/api/server", [this, key = fingerprint(identity.public_key())](const HttpRequest&) {
            return fresh_json(fmt::format(R"({{"key":"{}","protocol":{},"simulation":{},"client":"{}"}})",
                                          key, Version{}.protocol, Version{}.simulation,
                                          site_.client().version()));
        });

    auto websockets = std::make_unique<WebListener>(
        WebListenerConfig{.bind = config.bind,
                          .port = udp.local().port,
                          .slots = config.slots(),
                          .slots_per_address = config.slots_per_address(),
                          .trusted_proxies = config.trusted_proxies,
                          .handler = [this](const HttpRequest& request) { return site_.answer(request); },
                          .wake = [this] { wake_up_.send(wake_up_.local(), Bytes{0}); }});
    auto webrtc = std::make_unique<WebRtcListener>(
        issuer_, [socket = udp.socket()](Endpoint to, ByteView bytes) { send_datagram(socket, to, bytes); },
        config.slots(), config.slots_per_address());
    if (!websockets->warning().empty()) log.warn("{}", websockets->warning());
    websockets_ = websockets.get();
    webrtc_ = webrtc.get();
    udp.share_port(
        [this](Endpoint from, ByteView datagram, Time now) { return webrtc_->receive(from, datagram, now); });
    transports.add(TransportKind::WebRtc, secure_server(std::move(webrtc), identity));
    transports.add(TransportKind::WebSocket, secure_server(std::move(websockets), identity));
}

void BrowserGateway::wait(Time deadline) {
    udp_.wait(std::min(deadline, webrtc_->next_work()), wake_up_.handle());
    std::ignore = wake_up_.receive();
}

HttpResponse BrowserGateway::offer_data_channel(const HttpRequest& request) {
    if (!is_same_origin(request)) return error_response(403, "Only this server's own page may connect.");
    if (!offers_.take(request.client.subscriber(), Clock::now()))
        return error_response(429, "Too many connections from your address. Try again in a moment.");
    std::vector<std::string> addresses = candidate_addresses(request);
    for (std::string& address : addresses) address = fmt::format("\"{}\"", address);
    const IceCredentials credentials = issuer_.issue(Clock::now());
    return fresh_json(fmt::format(
        R"({{"port":{},"ufrag":"{}","password":"{}","fingerprint":"{}","addresses":[{}]}})",
        port_asked_for(request).value_or(config_.public_port.value_or(udp_.local().port)), credentials.ufrag,
        credentials.password, credentials.fingerprint, fmt::join(addresses, ",")));
}

// The page also tries the host in its own address, but not every browser resolves a name there.
std::vector<std::string> BrowserGateway::candidate_addresses(const HttpRequest& request) {
    if (!config_.public_host.empty() && Clock::now() >= next_lookup_) {
        public_ip_ = look_up_endpoint(config_.public_host, 0);
        next_lookup_ = after_seconds(Clock::now(), lookup_seconds);
    }
    std::vector<std::string> addresses = udp_.local().ip == 0 ? local_addresses() : std::vector{config_.bind};
    // Our private addresses are no use to the internet, and none of its business.
    if (request.client.is_public())
        std::erase_if(addresses, [](const std::string& own) { return !parse_ip(own)->is_public(); });
    if (public_ip_) addresses.insert(addresses.begin(), public_ip_->ip_text());
    addresses.resize(std::min(addresses.size(), max_candidates));
    return addresses;
}

}  // namespace bankshot
