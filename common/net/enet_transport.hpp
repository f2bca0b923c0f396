#pragma once

#include <map>
#include <memory>

#include "common/net/transport.hpp"
#include "common/net/udp.hpp"

// NOLINTBEGIN(readability-identifier-naming): ENet's own names, declared so that its header stays out of ours
struct _ENetHost;
struct _ENetPeer;
struct _ENetEvent;
// NOLINTEND(readability-identifier-naming)

namespace bankshot {

// ENet on a real socket, with the guards that it needs. Listener and Dialer are its two ends.
class EnetTransport : public Transport {
public:
    ~EnetTransport() override;

    std::optional<TransportEvent> poll(Time now) override;
    void send(PeerId peer, Channel channel, ByteView bytes) final;
    void flush() final;
    void close(PeerId peer, Farewell farewell) final;
    [[nodiscard]] LinkStats stats(PeerId peer) const final;
    [[nodiscard]] std::uint64_t dropped() const final { return dropped_; }

    [[nodiscard]] UdpSocket::Handle socket() const;

    // Whether a peer has yet to acknowledge a close().
    [[nodiscard]] bool closing() const;

protected:
    EnetTransport(std::size_t slots, std::size_t slots_per_address);

    // Each returns whether the datagram was in order.
    virtual bool answer_knock(Endpoint from, ByteView datagram, Time now) = 0;
    virtual bool admit_connect(Endpoint from, std::uint32_t cookie, Time now) = 0;

    void connect(Endpoint to, std::uint32_t cookie);

    // Sends every peer one last datagram, so that it need not wait for a timeout.
    void hang_up();

private:
    // Sees each datagram before ENet does, and returns whether ENet may have it.
    bool screen(Endpoint from, ByteView datagram);
    std::optional<TransportEvent> translate(const _ENetEvent& event);
    void count_traffic();

    std::unique_ptr<_ENetHost, void (*)(_ENetHost*)> host_;
    std::map<PeerId, _ENetPeer*> peers_;
    std::vector<std::optional<PeerId>> ids_;  // by ENet's slot, which it reuses
    PeerId next_id_ = 0;
    Time now_;
    LinkStats traffic_;
    std::uint64_t dropped_ = 0;
};

}  // namespace bankshot
