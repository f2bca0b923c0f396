#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "common/net/enet/enet_datagram.hpp"
#include "common/net/enet/udp.hpp"
#include "common/net/token_bucket.hpp"
#include "common/net/transport.hpp"

// NOLINTBEGIN(readability-identifier-naming): ENet's own names, declared so that its header stays out of ours
struct _ENetHost;
struct _ENetPeer;
struct _ENetEvent;
// NOLINTEND(readability-identifier-naming)

namespace bankshot {

// Control messages that a peer has not acknowledged.
inline constexpr std::size_t max_queued_bytes = std::size_t{256} * 1024;

// From a connect to the first message, and from a close to its acknowledgement.
inline constexpr double max_unfinished_seconds = 10;

// ENet on a real socket, with the guards that it needs. Listener and Dialer are its two ends.
class EnetTransport : public Transport {
public:
    ~EnetTransport() override;

    std::optional<TransportEvent> poll(Time now) override;
    void send(PeerId peer, Channel channel, ByteView bytes) final;
    void flush() final;
    void close(PeerId peer, DisconnectReason cause) final;
    [[nodiscard]] LinkStats stats(PeerId peer) const final;
    [[nodiscard]] std::uint64_t dropped() const final { return dropped_; }

    [[nodiscard]] SocketHandle socket() const;

    // Sleeps until the deadline, or until poll() has work. Under load, datagrams are left to gather for 3 ms,
    // because each visit to ENet costs a walk over all peers.
    // A datagram on the other socket, if there is one, ends the wait too.
    void wait(Time deadline, std::optional<SocketHandle> other = {});

    // Shows each datagram first to another protocol, which returns whether it took it.
    using OtherProtocol = std::function<bool(Endpoint from, ByteView datagram, Time now)>;
    void share_port(OtherProtocol other) { other_protocol_ = std::move(other); }

    // Whether a peer has yet to acknowledge a close().
    [[nodiscard]] bool closing() const;

protected:
    explicit EnetTransport(std::size_t slots);

    // Each returns whether the datagram was in order.
    virtual bool answer_knock(Endpoint from, ByteView datagram, Time now) = 0;
    virtual bool admit_connect(Endpoint from, ConnectCommand connect, Time now) = 0;

    // Who holds the slots, as it bears on one connect.
    struct SlotCounts {
        bool repeat = false;  // that very connect has one
        std::size_t from_address = 0;
        std::size_t finished = 0;
        std::size_t unfinished = 0;  // have not sent their first message
        std::size_t oldest_unfinished = 0;
    };
    [[nodiscard]] SlotCounts count_slots(Endpoint from, ConnectCommand connect) const;
    [[nodiscard]] std::size_t capacity() const { return slots_.size(); }

    // Frees an unfinished slot. Returns whose it was, and their cookie.
    std::pair<Endpoint, std::uint32_t> evict(std::size_t slot);

    // Readies the slot that ENet will give to the connect that it is about to see. One must be free.
    void expect_connect();

    void connect(Endpoint to, std::uint32_t cookie);

    // Sends every peer one last datagram, so that it need not wait for a timeout.
    void disconnect_all();

private:
    // What we keep beside each of ENet's peers.
    struct PeerState {
        std::optional<PeerId> id;  // from Opened until Closed or close()
        bool unfinished = false;
        Time deadline = Time::max();
        TokenBucket datagrams;
        std::size_t queued_bytes = 0;
    };

    // Sees each datagram before ENet does, and returns whether ENet may have it.
    bool admit_datagram(Endpoint from, ByteView datagram);
    bool admit_from_peer(Endpoint from, const EnetDatagram& datagram);
    std::optional<TransportEvent> translate(const _ENetEvent& event);
    [[nodiscard]] _ENetPeer* find(PeerId peer) const;
    void report_closed(std::size_t slot, DisconnectReason cause);
    void drop(std::size_t slot, DisconnectReason cause);
    void sweep();
    void count_traffic();

    std::vector<PeerState> slots_;  // outlives the host, whose queued packets point into it
    std::unique_ptr<_ENetHost, void (*)(_ENetHost*)> enet_;
    std::vector<Closed> closures_;
    OtherProtocol other_protocol_;
    PeerId connections_ = 0;
    Time now_;
    Time next_sweep_ = Time::min();
    bool no_peers_ = true;
    bool socket_emptied_ = false;
    bool round_over_ = false;
    TokenBucket wake_ups_;
    LinkStats traffic_;
    std::uint64_t dropped_ = 0;
};

}  // namespace bankshot
