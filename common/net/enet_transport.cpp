#include "common/net/enet_transport.hpp"

#include <algorithm>
#include <cstring>
#include <system_error>
#include <utility>

#include <enet/enet.h>

#include "common/net/cipher.hpp"
#include "common/wire/handshake.hpp"

namespace bankshot {
namespace {

constexpr std::size_t max_waiting_bytes = std::size_t{256} * 1024;
constexpr int receive_buffer_bytes = 4 * 1024 * 1024;  // the system may give less
constexpr enet_uint32 least_timeout_ms = 8000;
constexpr enet_uint32 most_timeout_ms = 12000;

// ENet's intercept callback has no user pointer. One thread serves one host at a time.
thread_local EnetTransport* being_served = nullptr;

struct Inspection {
    bool sound = false;
    std::optional<std::uint32_t> connect_data;
};

// Walks the commands in a datagram. We never fragment, and ENet lets a fragment reserve memory far beyond
// its limits, so a datagram that holds one is not sound.
Inspection inspect(ByteView datagram) {
    if (datagram.size() < sizeof(enet_uint16)) return {};
    const auto flags = static_cast<unsigned>(datagram[0] << 8);
    if ((flags & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) != 0) return {};
    std::size_t at =
        (flags & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 ? sizeof(ENetProtocolHeader) : sizeof(enet_uint16);

    Inspection found;
    while (at < datagram.size()) {
        const auto kind = static_cast<enet_uint8>(datagram[at] & ENET_PROTOCOL_COMMAND_MASK);
        if (kind == ENET_PROTOCOL_COMMAND_NONE || kind >= ENET_PROTOCOL_COMMAND_COUNT) return {};
        const std::size_t size = enet_protocol_command_size(kind);
        if (size > datagram.size() - at) return {};
        ENetProtocol command{};
        std::memcpy(&command, &datagram[at], size);
        at += size;
        switch (kind) {
            case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
            case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT: return {};
            case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
                at += ENET_NET_TO_HOST_16(command.sendReliable.dataLength);
                break;
            case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
                at += ENET_NET_TO_HOST_16(command.sendUnreliable.dataLength);
                break;
            case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
                at += ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength);
                break;
            case ENET_PROTOCOL_COMMAND_CONNECT:
                // Only the last one's cookie would be checked.
                if (found.connect_data) return {};
                found.connect_data = ENET_NET_TO_HOST_32(command.connect.data);
                break;
            default: break;
        }
    }
    found.sound = at == datagram.size();
    return found;
}

ENetHost* create_host(std::size_t slots) {
    start_enet();
    ENetHost* host = enet_host_create(nullptr, std::min<std::size_t>(slots, ENET_PROTOCOL_MAXIMUM_PEER_ID),
                                      channel_count, 0, 0);
    if (host == nullptr) throw std::system_error{errno, std::generic_category(), "Cannot open a UDP socket"};
    return host;
}

}  // namespace

EnetTransport::EnetTransport(std::size_t slots, std::size_t slots_per_address)
    : host_{create_host(slots), &enet_host_destroy}, ids_(host_->peerCount) {
    host_->maximumPacketSize = max_message_bytes + Cipher::overhead_bytes;
    host_->maximumWaitingData = max_waiting_bytes;
    host_->duplicatePeers = slots_per_address;
    enet_socket_set_option(host_->socket, ENET_SOCKOPT_RCVBUF, receive_buffer_bytes);
    host_->intercept = [](ENetHost* host, ENetEvent* /*event*/) {
        const Endpoint from{host->receivedAddress.host, host->receivedAddress.port};
        return being_served->screen(from, {host->receivedData, host->receivedDataLength}) ? 0 : 1;
    };
}

EnetTransport::~EnetTransport() {
    hang_up();
}

void EnetTransport::hang_up() {
    for (ENetPeer& peer : std::span{host_->peers, host_->peerCount}) {
        const bool closed = peer.state == ENET_PEER_STATE_DISCONNECT_LATER;
        enet_peer_disconnect_now(&peer, closed ? peer.eventData : static_cast<enet_uint32>(Farewell::Left));
    }
}

std::optional<TransportEvent> EnetTransport::poll(Time now) {
    now_ = now;
    being_served = this;
    ENetEvent event{};
    // A negative result is one oversized datagram or one failed send, and the next call works.
    while (enet_host_service(host_.get(), &event, 0) > 0) {
        if (auto translated = translate(event)) return translated;
    }
    count_traffic();
    return std::nullopt;
}

bool EnetTransport::screen(Endpoint from, ByteView datagram) {
    if (is_knock(datagram)) {
        if (!answer_knock(from, datagram, now_)) ++dropped_;
        return false;
    }
    const Inspection found = inspect(datagram);
    const bool admitted =
        found.sound && (!found.connect_data || admit_connect(from, *found.connect_data, now_));
    if (!admitted) ++dropped_;
    return admitted;
}

std::optional<TransportEvent> EnetTransport::translate(const ENetEvent& event) {
    std::optional<PeerId>& id = ids_[event.peer->incomingPeerID];
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        // ENet's throttle would drop snapshots and inputs whenever the ping rose. We pace them ourselves.
        enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        enet_peer_timeout(event.peer, 0, least_timeout_ms, most_timeout_ms);
        id = next_id_++;
        peers_[*id] = event.peer;
        return Opened{*id, Endpoint{.ip = event.peer->address.host}.ip_text()};
    }
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet{event.packet,
                                                                                 &enet_packet_destroy};
        if (!id || event.channelID >= channel_count) return std::nullopt;
        return Received{
            *id, static_cast<Channel>(event.channelID), {packet->data, packet->data + packet->dataLength}};
    }
    if (!id) return std::nullopt;
    peers_.erase(*id);
    const auto farewell = static_cast<Farewell>(event.data);
    return Closed{*std::exchange(id, std::nullopt), explain(farewell), farewell};
}

void EnetTransport::send(PeerId peer, Channel channel, ByteView bytes) {
    const auto found = peers_.find(peer);
    if (found == peers_.end()) return;
    // Unsequenced, because a snapshot or input that was overtaken is still of use.
    const enet_uint32 flags =
        channel == Channel::Control ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
    if (enet_peer_send(found->second, static_cast<enet_uint8>(channel), packet) != 0)
        enet_packet_destroy(packet);
}

void EnetTransport::flush() {
    enet_host_flush(host_.get());
    count_traffic();
}

void EnetTransport::close(PeerId peer, Farewell farewell) {
    const auto entry = peers_.extract(peer);
    if (!entry) return;
    ids_[entry.mapped()->incomingPeerID].reset();
    enet_peer_disconnect_later(entry.mapped(), static_cast<enet_uint32>(farewell));
}

LinkStats EnetTransport::stats(PeerId peer) const {
    LinkStats stats = traffic_;
    if (const auto found = peers_.find(peer); found != peers_.end())
        stats.round_trip_s = found->second->roundTripTime / 1000.0;
    return stats;
}

UdpSocket::Handle EnetTransport::socket() const {
    return static_cast<UdpSocket::Handle>(host_->socket);
}

bool EnetTransport::closing() const {
    return std::ranges::any_of(std::span{host_->peers, host_->peerCount}, [](const ENetPeer& peer) {
        return peer.state == ENET_PEER_STATE_DISCONNECT_LATER || peer.state == ENET_PEER_STATE_DISCONNECTING;
    });
}

void EnetTransport::connect(Endpoint to, std::uint32_t cookie) {
    const ENetAddress address{to.ip, to.port};
    enet_host_connect(host_.get(), &address, channel_count, cookie);
}

// ENet's own totals would overflow within hours.
void EnetTransport::count_traffic() {
    traffic_.bytes_in += std::exchange(host_->totalReceivedData, 0) +
                         std::exchange(host_->totalReceivedPackets, 0) * udp_header_bytes;
    traffic_.bytes_out +=
        std::exchange(host_->totalSentData, 0) + std::exchange(host_->totalSentPackets, 0) * udp_header_bytes;
}

}  // namespace bankshot
