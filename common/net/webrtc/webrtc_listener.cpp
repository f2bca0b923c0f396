#include "common/net/webrtc/webrtc_listener.hpp"

#include <algorithm>
#include <utility>

#include "common/net/browser_frames.hpp"
#include "common/net/webrtc/sctp.hpp"
#include "common/net/webrtc/stun.hpp"

namespace bankshot {
namespace {

constexpr double link_sweep_seconds = 0.05;
constexpr double heartbeat_seconds = 1;

// A page gives up after three.
constexpr double opening_seconds = 5;

// Beyond this many in the lifetime of credentials, browsers fall back to a WebSocket.
constexpr std::size_t max_used_ufrags = 16384;

std::uint64_t key_of(Endpoint endpoint) {
    return std::uint64_t{endpoint.ip} << 16 | endpoint.port;
}

}  // namespace

struct WebRtcListener::Link {
    enum class State : std::uint8_t { Unproved, Handshaking, Open, Closing, Over };

    PeerId id = 0;
    Endpoint endpoint;
    std::string ufrag;
    std::string password;
    Time deadline;
    State state = State::Unproved;
    TokenBucket datagrams;
    TokenBucket frames;
    Time next_heartbeat = Time::max();
    std::optional<DtlsLink> dtls;
    std::optional<SctpAssociation> sctp;  // sends through dtls, to its last moment
};

WebRtcListener::WebRtcListener(const IceCredentialIssuer& issuer, SendDatagram send_datagram,
                               std::size_t slots, std::size_t slots_per_address)
    : issuer_{issuer},
      send_datagram_{std::move(send_datagram)},
      slots_{slots},
      slots_per_address_{slots_per_address},
      connects_{connect_rate(slots_per_address)} {}

WebRtcListener::~WebRtcListener() {
    const auto lock = lock_sctp();
    links_.clear();
}

bool WebRtcListener::receive(Endpoint from, ByteView datagram, Time now) {
    const bool stun = is_stun(datagram);
    if (!stun && !is_dtls(datagram)) return false;
    const auto lock = lock_sctp();
    now_ = now;
    Link* const link = find(from);
    const bool in_order =
        (link == nullptr || link->datagrams.take(max_peer_rate, now)) &&
        (stun ? answer_stun(from, datagram) : link != nullptr && read_dtls(*link, datagram));
    if (!in_order) ++dropped_;
    return true;
}

bool WebRtcListener::answer_stun(Endpoint from, ByteView datagram) {
    const auto request = decode_binding_request(datagram);
    if (!request) return false;
    const Link* link = find(from);
    const bool known = link != nullptr && link->ufrag == request->ufrag;
    // A browser tries each of its own addresses, and for a while after the end. The first to arrive is kept.
    if (!known && used_ufrags_.contains(request->ufrag)) return true;
    const auto password = known ? link->password : issuer_.password_for(request->ufrag, now_);
    if (!password || !is_signed_with(*password, *request, datagram)) return false;
    const Bytes response = encode_binding_response(*request, from, *password);
    // The sender's address may be forged, so the reply must not amplify.
    if (response.size() > datagram.size()) return false;
    if (!known && add_link(from, request->ufrag, *password) == nullptr) return false;
    transmit(from, response);
    return true;
}

WebRtcListener::Link* WebRtcListener::add_link(Endpoint from, const std::string& ufrag,
                                               const std::string& password) {
    if (used_ufrags_.size() >= max_used_ufrags) return nullptr;
    if (Link* const earlier = find(from)) {
        // Or a forged address would end a stranger's link.
        if (earlier->state != Link::State::Unproved) return nullptr;
        remove(*earlier);
    }
    const auto unproved = [](const auto& entry) { return entry.second->state == Link::State::Unproved; };
    if (std::cmp_greater_equal(std::ranges::count_if(links_, unproved), max_unproved_links))
        remove(*std::ranges::find_if(links_, unproved)->second);

    used_ufrags_[ufrag] = now_ + IceCredentialIssuer::lifetime;
    Link& link = *(links_[++last_peer_] = std::make_unique<Link>());
    link.id = last_peer_;
    link.endpoint = from;
    link.ufrag = ufrag;
    link.password = password;
    link.deadline = after_seconds(now_, opening_seconds);
    return by_endpoint_[key_of(from)] = &link;
}

bool WebRtcListener::read_dtls(Link& link, ByteView datagram) {
    if (link.state == Link::State::Unproved) return read_hello(link, datagram);
    if (link.state == Link::State::Over) return true;
    const auto open_if_ready = [&] {
        if (link.state != Link::State::Handshaking || !link.dtls->established()) return;
        link.state = Link::State::Open;
        link.sctp.emplace([&link](ByteView packet) { link.dtls->send(packet); });
        events_.emplace_back(Opened{link.id, link.endpoint.ip_text()});
    };
    link.dtls->receive(datagram, [&](ByteView packet) {
        open_if_ready();
        if (link.sctp) link.sctp->receive(packet, now_, [&](ByteView frame) { read_frame(link, frame); });
        if (link.state == Link::State::Open) link.deadline = after_seconds(now_, browser_silence_seconds);
    });
    open_if_ready();
    // A tab that closes may only be reloading, so this is no goodbye.
    if (link.dtls->ended() || (link.sctp && link.sctp->ended()))
        report_closed(link, DisconnectReason::TimedOut);
    return true;
}

bool WebRtcListener::read_hello(Link& link, ByteView datagram) {
    if (!link.dtls)
        link.dtls.emplace(issuer_.dtls(), [this, &link](ByteView bytes) { transmit(link.endpoint, bytes); });
    if (!link.dtls->listen(datagram)) return true;

    std::size_t proved = 0;
    std::size_t neighbours = 0;
    for (const auto& [id, other] : links_) {
        if (other->state == Link::State::Unproved) continue;
        ++proved;
        if (other->endpoint.ip == link.endpoint.ip) ++neighbours;
    }
    // Over a limit the page falls back to a WebSocket, which can tell it why.
    if (proved >= slots_ || neighbours >= slots_per_address_) return false;
    if (!TokenBucket{handshakes_}.take(max_dtls_handshake_rate, now_)) return true;
    if (!connects_.take(link.endpoint.ip, now_)) return false;
    handshakes_.take(max_dtls_handshake_rate, now_);
    link.state = Link::State::Handshaking;
    link.dtls->shake_hands();
    return true;
}

void WebRtcListener::read_frame(Link& link, ByteView frame) {
    if (link.state != Link::State::Open) return;
    // Only now is it sure that there is an association to measure.
    if (link.next_heartbeat == Time::max()) link.next_heartbeat = now_;
    if (!link.frames.take(max_peer_rate, now_)) {
        report_closed(link, DisconnectReason::TooManyMessages);
    } else if (auto message = message_in(link.id, frame)) {
        events_.emplace_back(std::move(*message));
    } else if (is_ping(frame)) {
        link.sctp->send(frame, false);
    } else if (frame.size() == 2 && frame[0] == goodbye_frame) {
        report_closed(link, static_cast<DisconnectReason>(frame[1]));
    } else {
        ++dropped_;
    }
}

void WebRtcListener::transmit(Endpoint to, ByteView datagram) {
    traffic_.bytes_out += datagram.size() + udp_header_bytes;
    send_datagram_(to, datagram);
}

// The link itself may be in use further up the stack, and is left for the sweep.
void WebRtcListener::report_closed(Link& link, DisconnectReason cause) {
    if (std::exchange(link.state, Link::State::Over) == Link::State::Open)
        events_.emplace_back(Closed{link.id, explain(cause), cause});
}

void WebRtcListener::remove(Link& link) {
    by_endpoint_.erase(key_of(link.endpoint));
    links_.erase(PeerId{link.id});
}

void WebRtcListener::sweep() {
    next_sweep_ = after_seconds(now_, link_sweep_seconds);
    std::erase_if(used_ufrags_, [this](const auto& used) { return used.second < now_; });
    for (auto entry = links_.begin(); entry != links_.end();) {
        Link& link = *entry++->second;
        if (now_ >= link.deadline) report_closed(link, DisconnectReason::TimedOut);
        if (link.state == Link::State::Handshaking) link.dtls->shake_hands();
        if (link.state == Link::State::Open && now_ >= link.next_heartbeat) {
            link.next_heartbeat = after_seconds(now_, heartbeat_seconds);
            link.sctp->measure_round_trip(now_);
        }
        if (link.state == Link::State::Over) remove(link);
    }
}

std::optional<TransportEvent> WebRtcListener::poll(Time now) {
    if (events_.empty() && !links_.empty()) {
        const auto lock = lock_sctp();
        now_ = now;
        run_sctp_timers();
        if (now >= next_sweep_) sweep();
    }
    if (events_.empty()) return std::nullopt;
    TransportEvent event = std::move(events_.front());
    events_.pop_front();
    return event;
}

void WebRtcListener::send(PeerId peer, Channel channel, ByteView bytes) {
    Link* const link = find_open(peer);
    if (link == nullptr) return;
    const auto lock = lock_sctp();
    const bool reliable = channel == Channel::Control;
    if (!link->sctp->send(frame_of(channel, bytes), reliable) && reliable)
        report_closed(*link, DisconnectReason::FellBehind);
}

void WebRtcListener::close(PeerId peer, DisconnectReason cause) {
    std::erase_if(events_, [peer](const TransportEvent& event) {
        return std::visit([](const auto& kind) { return kind.peer; }, event) == peer;
    });
    Link* const link = find_open(peer);
    if (link == nullptr) return;
    const auto lock = lock_sctp();
    link->sctp->send(std::array{goodbye_frame, static_cast<std::uint8_t>(cause)}, true);
    link->state = Link::State::Closing;
    link->deadline = after_seconds(now_, browser_goodbye_seconds);
}

bool WebRtcListener::closing() const {
    return std::ranges::any_of(links_,
                               [](const auto& entry) { return entry.second->state == Link::State::Closing; });
}

LinkStats WebRtcListener::stats(PeerId peer) const {
    const auto lock = lock_sctp();
    LinkStats stats = traffic_;
    if (const Link* const link = find_open(peer)) stats.round_trip_s = link->sctp->round_trip_s();
    return stats;
}

WebRtcListener::Link* WebRtcListener::find(Endpoint from) const {
    const auto found = by_endpoint_.find(key_of(from));
    return found == by_endpoint_.end() ? nullptr : found->second;
}

WebRtcListener::Link* WebRtcListener::find_open(PeerId peer) const {
    const auto found = links_.find(peer);
    return found != links_.end() && found->second->state == Link::State::Open ? found->second.get() : nullptr;
}

}  // namespace bankshot
