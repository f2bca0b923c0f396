#include "server/runtime/browser_gateway.hpp"

#include <fmt/ranges.h>

#include "common/net/secure.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

// One would do, unless it is lost before it has passed our own routers.
constexpr int punch_datagrams = 2;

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

HttpResponse too_many_connections() {
    return error_response(429, "Too many connections from your address. Try again in a moment.");
}

// What a guest needs to get through our router: see common/net/enet/introducer.hpp.
std::string introduction_members(const PublicFacts& facts) {
    return facts.mapped
               ? fmt::format(R"(,"stun":"{}","mapped":"{}")", facts.stun.text(), facts.mapped->text())
               : "";
}

}  // namespace

BrowserGateway::BrowserGateway(const ServerConfig& config, const Identity& identity, Listener& udp,
                               TransportSet& transports, const Log& log)
    : config_{config},
      udp_{udp},
      site_{config.web_client_dir, log},
      key_{fingerprint(identity.public_key())},
      public_address_{config, udp.socket(), udp.local().port, log},
      visitors_{config, local_addresses, log} {
    site_.add_route("POST", "/-/webrtc/1",
                    [this](const HttpRequest& request) { return offer_data_channel(request); });
    site_.add_route("POST", "/-/punch/1", [this](const HttpRequest& request) { return punch(request); });
    site_.add_route("GET", "/-/api/server",
                    [this](const HttpRequest& /*request*/) { return describe_server(); });

    auto websockets = std::make_unique<WebListener>(WebListenerConfig{
        .bind = config.bind,
        .port = udp.local().port,
        .slots = config.slots(),
        .slots_per_address = config.slots_per_address(),
        .trusted_proxies = config.trusted_proxies,
        .tunnel_ip =
            [this] {
                const auto tunnel = public_address_.facts().tunnel;
                return tunnel ? std::optional{tunnel->ip} : std::nullopt;
            },
        .admit =
            [this](const HttpRequest& request) { return visitors_.admit(request, public_address_.facts()); },
        .handler = [this](const HttpRequest& request) { return site_.answer(request); },
        .is_slow = [this](const HttpRequest& request) { return site_.is_slow(request); },
        .wake = [this] { wake_up_.send(wake_up_.local(), Bytes{0}); }});
    auto webrtc = std::make_unique<WebRtcListener>(
        issuer_, [socket = udp.socket()](Endpoint to, ByteView bytes) { send_datagram(socket, to, bytes); },
        config.slots(), config.slots_per_address());
    if (!websockets->warning().empty()) log.warn("{}", websockets->warning());
    websockets_ = websockets.get();
    webrtc_ = webrtc.get();
    udp.share_port([this](Endpoint from, ByteView datagram, Time now) {
        return webrtc_->receive(from, datagram, now) || public_address_.receive(datagram, now);
    });
    transports.add(TransportKind::WebRtc, secure_server(std::move(webrtc), identity));
    transports.add(TransportKind::WebSocket, secure_server(std::move(websockets), identity));
}

void BrowserGateway::wait(Time deadline) {
    udp_.wait(std::min(deadline, webrtc_->next_work()), wake_up_.handle());
    std::ignore = wake_up_.receive();
}

std::optional<Address> BrowserGateway::tunnel_address() const {
    const auto tunnel = public_address_.facts().tunnel;
    if (!tunnel || tunnel->host.empty()) return std::nullopt;
    return Address{.host = tunnel->host, .server_key = key_, .proxy_origin = "https://" + tunnel->host};
}

HttpResponse BrowserGateway::describe_server() {
    std::optional<Address> outside = tunnel_address();
    if (!outside && !config_.public_host.empty())
        outside = config_.public_address({.port = udp_.local().port});
    if (outside) outside->server_key.clear();
    return fresh_json(
        fmt::format(R"({{"key":"{}","protocol":{},"simulation":{},"client":"{}","link":"{}"{}}})", key_,
                    Version{}.protocol, Version{}.simulation, site_.client().version(),
                    outside ? to_link(*outside) : "", introduction_members(public_address_.facts())));
}

HttpResponse BrowserGateway::offer_data_channel(const HttpRequest& request) {
    const PublicFacts facts = public_address_.facts();
    if (!visitors_.admit(request, facts)) return error_response(403, std::string{foreign_page_refusal});
    if (!visitors_.take_offer(request, Clock::now())) return too_many_connections();
    std::vector<std::string> addresses = visitors_.candidates(request, facts);
    for (std::string& address : addresses) address = fmt::format("\"{}\"", address);
    const IceCredentials credentials = issuer_.issue(Clock::now());
    return fresh_json(
        fmt::format(R"({{"port":{},"ufrag":"{}","password":"{}","fingerprint":"{}","addresses":[{}]{}}})",
                    port_asked_for(request).value_or(config_.public_port.value_or(udp_.local().port)),
                    credentials.ufrag, credentials.password, credentials.fingerprint,
                    fmt::join(addresses, ","), introduction_members(facts)));
}

HttpResponse BrowserGateway::punch(const HttpRequest& request) {
    const PublicFacts facts = public_address_.facts();
    if (!facts.mapped)
        return error_response(404, "This server has no address from STUN, so it opens no way.");
    if (!visitors_.admit(request, facts)) return error_response(403, std::string{foreign_page_refusal});
    const auto target = parse_endpoint(request.parameter("to"));
    if (!target || !visitors_.may_name(request, *target, facts))
        return error_response(400, "to must be your own IPv4 address on the internet, and a port from 1024.");
    if (!visitors_.take_punch(request, *target, Clock::now())) return too_many_connections();
    for (int count = 0; count < punch_datagrams; ++count)
        send_datagram(udp_.socket(), *target, encode_punch());
    return fresh_json("{}");
}

}  // namespace bankshot
