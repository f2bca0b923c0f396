#include "common/net/enet/enet_transport.hpp"

#include <algorithm>
#include <system_error>
#include <thread>
#include <utility>

#include <enet/enet.h>

#include "common/net/cipher.hpp"
#include "common/wire/handshake.hpp"

namespace bankshot {
namespace {

constexpr std::size_t max_waiting_bytes = std::size_t{128} * 1024;  // twice ENet's window
constexpr int socket_buffer_bytes = 4 * 1024 * 1024;                // the system may give less
constexpr enet_uint32 min_timeout_ms = 8000;
constexpr enet_uint32 max_timeout_ms = 12000;
// At ENet's own 500 ms, its pings and their answers would be a fifth of all datagrams. The game has its own
// heartbeats, and measures the round trip by them.
constexpr enet_uint32 ping_interval_ms = 2500;
constexpr int max_flush_walks = 16;
constexpr double sweep_seconds = 0.1;
constexpr Rate max_wake_ups{.per_second = 300, .burst = 100};

// What ENet allocates for a message besides its bytes.
constexpr std::size_t queued_overhead_bytes = sizeof(ENetPacket) + sizeof(ENetOutgoingCommand);

// One poll() reads about this many datagrams at most, so that junk cannot keep the match from ticking.
constexpr std::size_t poll_budget = 512;
constexpr std::size_t pass_cost = 16;

// A PeerId is the count of connections before it, and then its slot.
constexpr PeerId slot_numbers = ENET_PROTOCOL_MAXIMUM_PEER_ID + 1;

// ENet's intercept callback has no user pointer. One thread serves one host at a time.
thread_local EnetTransport* being_served = nullptr;

ENetHost* create_host(std::size_t slots) {
    start_enet();
    ENetHost* host = enet_host_create(nullptr, slots, channel_count, 0, 0);
    if (host == nullptr) throw std::system_error{socket_error(), "Cannot open a UDP socket"};
    return host;
}

std::span<ENetPeer> peers_of(const ENetHost& host) {
    return {host.peers, host.peerCount};
}

bool is_free(const ENetPeer& peer) {
    return peer.state == ENET_PEER_STATE_DISCONNECTED;
}

Endpoint endpoint_of(const ENetAddress& address) {
    return {address.host, address.port};
}

void count_as_queued(ENetPacket& packet, std::size_t& queued_bytes) {
    queued_bytes += packet.dataLength + queued_overhead_bytes;
    packet.userData = &queued_bytes;
    packet.freeCallback = [](ENetPacket* done) {
        *static_cast<std::size_t*>(done->userData) -= done->dataLength + queued_overhead_bytes;
    };
}

}  // namespace

EnetTransport::EnetTransport(std::size_t slots)
    : slots_(std::clamp<std::size_t>(slots, 1, ENET_PROTOCOL_MAXIMUM_PEER_ID)),
      enet_{create_host(slots_.size()), &enet_host_destroy} {
    // ENet walks this many slots on every call, so it is shown only those up to the last in use.
    enet_->peerCount = 1;
    enet_->maximumPacketSize = max_message_bytes + Cipher::overhead_bytes;
    enet_->maximumWaitingData = max_waiting_bytes;
    enet_socket_set_option(enet_->socket, ENET_SOCKOPT_RCVBUF, socket_buffer_bytes);
    enet_socket_set_option(enet_->socket, ENET_SOCKOPT_SNDBUF, socket_buffer_bytes);
    enet_->intercept = [](ENetHost* host, ENetEvent* /*event*/) {
        const ByteView datagram{host->receivedData, host->receivedDataLength};
        return being_served->admit_datagram(endpoint_of(host->receivedAddress), datagram) ? 0 : 1;
    };
}

EnetTransport::~EnetTransport() {
    disconnect_all();
}

void EnetTransport::disconnect_all() {
    for (const ENetPeer& peer : peers_of(*enet_)) drop(peer.incomingPeerID, DisconnectReason::Left);
}

std::optional<TransportEvent> EnetTransport::poll(Time now) {
    now_ = now;
    being_served = this;
    if (now >= next_sweep_) sweep();
    for (std::size_t work = 0;;) {
        if (!closures_.empty()) {
            Closed closed = std::move(closures_.back());
            closures_.pop_back();
            return closed;
        }
        ENetEvent event{};
        if (enet_host_check_events(enet_.get(), &event) <= 0) {
            if (std::exchange(round_over_, false) || work >= poll_budget) return std::nullopt;
            // ENet ends a pass early at an empty or oversized datagram, or at a failed send, and its result
            // does not tell those from an empty socket. The next pass works.
            clear_socket_error();
            enet_host_service(enet_.get(), &event, 0);
            round_over_ = socket_emptied_ = socket_error() == std::errc::operation_would_block;
            work += pass_cost + enet_->totalReceivedPackets;
            count_traffic();
        }
        if (auto translated = translate(event)) return translated;
    }
}

void EnetTransport::wait(Time deadline, std::optional<SocketHandle> other) {
    if (!closures_.empty()) return;
    // ENet resends and gives up only when it is polled.
    if (!no_peers_) deadline = std::min(deadline, after_seconds(Clock::now(), sweep_seconds));
    if (socket_emptied_ && !wake_ups_.take(max_wake_ups, Clock::now())) {
        std::this_thread::sleep_until(
            std::min(deadline, after_seconds(Clock::now(), 1 / max_wake_ups.per_second)));
        wake_ups_.take(max_wake_ups, Clock::now());
    }
    other ? wait_for_datagram({socket(), *other}, deadline) : wait_for_datagram({socket()}, deadline);
}

bool EnetTransport::admit_datagram(Endpoint from, ByteView datagram) {
    if (other_protocol_ && other_protocol_(from, datagram, now_)) return false;
    if (is_knock(datagram)) {
        if (!answer_knock(from, datagram, now_)) ++dropped_;
        return false;
    }
    const auto found = inspect_datagram(datagram);
    const bool admitted = found && (found->connect ? admit_connect(from, *found->connect, now_)
                                                   : admit_from_peer(from, *found));
    if (!admitted) ++dropped_;
    return admitted;
}

bool EnetTransport::admit_from_peer(Endpoint from, const EnetDatagram& datagram) {
    if (datagram.slot >= enet_->peerCount) return false;
    const ENetPeer& peer = enet_->peers[datagram.slot];
    if (is_free(peer) || endpoint_of(peer.address) != from) return false;
    if (datagram.newest_control && peer.channels != nullptr) {
        const enet_uint16 delivered = peer.channels[0].incomingReliableSequenceNumber;
        if (static_cast<std::int16_t>(*datagram.newest_control - delivered) > max_early_messages)
            return false;
    }
    return slots_[datagram.slot].datagrams.take(max_peer_rate, now_, datagram.cost);
}

std::optional<TransportEvent> EnetTransport::translate(const ENetEvent& event) {
    if (event.type == ENET_EVENT_TYPE_NONE) return std::nullopt;
    PeerState& peer_state = slots_[event.peer->incomingPeerID];
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet{event.packet,
                                                                                 &enet_packet_destroy};
        if (!peer_state.id) return std::nullopt;
        if (std::exchange(peer_state.unfinished, false)) peer_state.deadline = Time::max();
        return Received{*peer_state.id,
                        static_cast<Channel>(event.channelID),
                        {packet->data, packet->data + packet->dataLength}};
    }
    // Or each coming and going would tell every peer anew that we have no bandwidth limit.
    enet_->recalculateBandwidthLimits = 0;
    if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
        report_closed(event.peer->incomingPeerID, static_cast<DisconnectReason>(event.data));
        return std::nullopt;
    }
    // ENet's throttle would drop snapshots and inputs whenever the ping rose. We pace them ourselves.
    enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    enet_peer_timeout(event.peer, 0, min_timeout_ms, max_timeout_ms);
    enet_peer_ping_interval(event.peer, ping_interval_ms);
    // Whatever the peer asked for: a smaller size would have us send fragments.
    event.peer->mtu = max_datagram_bytes;
    peer_state.id = connections_++ * slot_numbers + event.peer->incomingPeerID;
    return Opened{*peer_state.id, endpoint_of(event.peer->address).ip_text()};
}

ENetPeer* EnetTransport::find(PeerId peer) const {
    const std::size_t slot = peer % slot_numbers;
    return slot < slots_.size() && slots_[slot].id == peer ? &enet_->peers[slot] : nullptr;
}

void EnetTransport::send(PeerId peer, Channel channel, ByteView bytes) {
    ENetPeer* const to = find(peer);
    if (to == nullptr) return;
    std::size_t& queued_bytes = slots_[to->incomingPeerID].queued_bytes;
    // ENet's queue has no limit, and a peer can keep answering pings while it takes nothing else.
    if (queued_bytes > max_queued_bytes) return drop(to->incomingPeerID, DisconnectReason::FellBehind);

    // Unsequenced, because a snapshot or input that was overtaken is still of use.
    const bool reliable = channel == Channel::Control;
    ENetPacket* packet = enet_packet_create(
        bytes.data(), bytes.size(), reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (reliable) count_as_queued(*packet, queued_bytes);
    if (enet_peer_send(to, static_cast<enet_uint8>(channel), packet) != 0) enet_packet_destroy(packet);
}

void EnetTransport::flush() {
    // A failed send ends ENet's walk without a word, and would keep the later peers waiting.
    for (int walk = 0; walk < max_flush_walks; ++walk) {
        clear_socket_error();
        enet_host_flush(enet_.get());
        if (!socket_error()) break;
    }
    count_traffic();
}

void EnetTransport::close(PeerId peer, DisconnectReason cause) {
    std::erase_if(closures_, [&](const Closed& closed) { return closed.peer == peer; });
    ENetPeer* const leaver = find(peer);
    if (leaver == nullptr) return;
    PeerState& peer_state = slots_[leaver->incomingPeerID];
    peer_state.id.reset();
    peer_state.deadline = after_seconds(now_, max_unfinished_seconds);
    enet_peer_disconnect_later(leaver, static_cast<enet_uint32>(cause));
}

void EnetTransport::report_closed(std::size_t slot, DisconnectReason cause) {
    if (const auto id = std::exchange(slots_[slot].id, std::nullopt))
        closures_.push_back({*id, explain(cause), cause});
}

void EnetTransport::drop(std::size_t slot, DisconnectReason cause) {
    report_closed(slot, cause);
    ENetPeer& peer = enet_->peers[slot];
    const bool closed = peer.state == ENET_PEER_STATE_DISCONNECT_LATER;
    enet_peer_disconnect_now(&peer, closed ? peer.eventData : static_cast<enet_uint32>(cause));
}

void EnetTransport::sweep() {
    next_sweep_ = after_seconds(now_, sweep_seconds);
    std::size_t in_use = 0;
    for (ENetPeer& peer : peers_of(*enet_)) {
        if (is_free(peer)) continue;
        if (now_ < slots_[peer.incomingPeerID].deadline) {
            in_use = peer.incomingPeerID + std::size_t{1};
        } else if (peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            enet_peer_reset(&peer);
        } else {
            drop(peer.incomingPeerID, DisconnectReason::TimedOut);
        }
    }
    no_peers_ = in_use == 0;
    enet_->peerCount = std::max<std::size_t>(in_use, 1);
}

EnetTransport::SlotCounts EnetTransport::count_slots(Endpoint from, ConnectCommand connect) const {
    SlotCounts counts;
    for (const ENetPeer& peer : peers_of(*enet_)) {
        if (is_free(peer)) continue;
        if (peer.address.host == from.ip) {
            ++counts.from_address;
            counts.repeat = counts.repeat || (peer.address.port == from.port && peer.connectID == connect.id);
        }
        const PeerState& peer_state = slots_[peer.incomingPeerID];
        if (!peer_state.unfinished) {
            ++counts.finished;
        } else if (counts.unfinished++ == 0 ||
                   peer_state.deadline < slots_[counts.oldest_unfinished].deadline) {
            counts.oldest_unfinished = peer.incomingPeerID;
        }
    }
    return counts;
}

std::pair<Endpoint, std::uint32_t> EnetTransport::evict(std::size_t slot) {
    ENetPeer& peer = enet_->peers[slot];
    const std::pair owner{endpoint_of(peer.address), peer.eventData};
    report_closed(slot, DisconnectReason::Swamped);
    enet_peer_reset(&peer);
    return owner;
}

void EnetTransport::expect_connect() {
    const auto peers = peers_of(*enet_);
    const auto slot = static_cast<std::size_t>(std::ranges::find_if(peers, is_free) - peers.begin());
    slots_.at(slot) = {.unfinished = true, .deadline = after_seconds(now_, max_unfinished_seconds)};
    enet_->peerCount = std::max(enet_->peerCount, slot + 1);
    no_peers_ = false;
}

LinkStats EnetTransport::stats(PeerId peer) const {
    LinkStats stats = traffic_;
    if (const ENetPeer* const found = find(peer)) stats.round_trip_s = found->roundTripTime / 1000.0;
    return stats;
}

SocketHandle EnetTransport::socket() const {
    return static_cast<SocketHandle>(enet_->socket);
}

bool EnetTransport::closing() const {
    return std::ranges::any_of(peers_of(*enet_), [](const ENetPeer& peer) {
        return peer.state == ENET_PEER_STATE_DISCONNECT_LATER || peer.state == ENET_PEER_STATE_DISCONNECTING;
    });
}

void EnetTransport::connect(Endpoint to, std::uint32_t cookie) {
    const ENetAddress address{to.ip, to.port};
    enet_host_connect(enet_.get(), &address, channel_count, cookie);
    no_peers_ = false;
}

// ENet's own totals would overflow within hours.
void EnetTransport::count_traffic() {
    traffic_.bytes_in += std::exchange(enet_->totalReceivedData, 0) +
                         std::exchange(enet_->totalReceivedPackets, 0) * udp_header_bytes;
    traffic_.bytes_out +=
        std::exchange(enet_->totalSentData, 0) + std::exchange(enet_->totalSentPackets, 0) * udp_header_bytes;
}

}  // namespace bankshot
