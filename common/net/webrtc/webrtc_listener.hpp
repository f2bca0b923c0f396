#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <unordered_map>

#include "common/net/endpoint.hpp"
#include "common/net/token_bucket.hpp"
#include "common/net/transport.hpp"
#include "common/net/webrtc/ice_credentials.hpp"

namespace bankshot {

// Links whose address is not proved yet. The oldest gives way.
inline constexpr std::size_t max_unproved_links = 256;

// Each costs a signature and a key exchange. A hello over the rate is dropped, and the browser repeats it.
inline constexpr Rate max_dtls_handshake_rate{.per_second = 200, .burst = 8};

// The server's end of browsers' data channels. It has no socket, and is handed the datagrams of ENet's.
//
//   page                                  server
//   POST /-/webrtc/1          -->         credentials; nothing is stored
//   STUN, signed with them     -->         a smaller answer; they now belong to this address and port
//   DTLS hello                -->         a smaller cookie
//   the hello and the cookie  -->         the address is proved, and the limits for it apply
//   the rest of DTLS, SCTP    <->         Opened
//
// A link never moves to another address, so nobody can point a match's snapshots at a stranger.
class WebRtcListener final : public Transport {
public:
    using SendDatagram = std::function<void(Endpoint to, ByteView bytes)>;

    WebRtcListener(const IceCredentialIssuer& issuer, SendDatagram send_datagram, std::size_t slots,
                   std::size_t slots_per_address);
    ~WebRtcListener() override;

    // Returns whether the datagram was WebRTC's.
    bool receive(Endpoint from, ByteView datagram, Time now);

    // When its timers next need a poll().
    [[nodiscard]] Time next_work() const { return links_.empty() ? Time::max() : next_sweep_; }

    // Whether a close() has yet to reach its peer.
    [[nodiscard]] bool closing() const;

    std::optional<TransportEvent> poll(Time now) override;
    void send(PeerId peer, Channel channel, ByteView bytes) override;
    void flush() override {}
    void close(PeerId peer, DisconnectReason cause) override;
    [[nodiscard]] LinkStats stats(PeerId peer) const override;
    [[nodiscard]] std::uint64_t dropped() const override { return dropped_; }

private:
    struct Link;

    // Each returns whether the datagram was in order.
    bool answer_stun(Endpoint from, ByteView datagram);
    bool read_dtls(Link& link, ByteView datagram);
    bool read_hello(Link& link, ByteView datagram);

    Link* add_link(Endpoint from, const std::string& ufrag, const std::string& password);
    void read_frame(Link& link, ByteView frame);
    void transmit(Endpoint to, ByteView datagram);
    void report_closed(Link& link, DisconnectReason cause);
    void remove(Link& link);
    void sweep();
    [[nodiscard]] Link* find(Endpoint from) const;
    [[nodiscard]] Link* find_open(PeerId peer) const;

    const IceCredentialIssuer& issuer_;
    SendDatagram send_datagram_;
    std::size_t slots_;
    std::size_t slots_per_address_;
    std::map<PeerId, std::unique_ptr<Link>> links_;  // oldest first
    std::unordered_map<std::uint64_t, Link*> by_endpoint_;
    std::unordered_map<std::string, Time> used_ufrags_;  // until they expire
    AddressBuckets connects_;
    TokenBucket handshakes_;
    std::deque<TransportEvent> events_;
    PeerId last_peer_ = 0;
    Time now_;
    Time next_sweep_;
    LinkStats traffic_;
    std::uint64_t dropped_ = 0;
};

}  // namespace bankshot
