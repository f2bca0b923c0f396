#pragma once

#include <mutex>
#include <optional>

#include "common/net/time.hpp"
#include "common/net/webrtc/dtls.hpp"

struct socket;  // NOLINT(readability-identifier-naming): usrsctp's own name

// SCTP from usrsctp, handed its packets. It carries a browser's two data channels: stream 0 is reliable and
// ordered, and stream 1 is neither.
//
// SCTP's congestion control holds back even unreliable messages: after a loss it shrinks its window to a few
// packets, and a fifth of the snapshots then come late. The window never falls below one packet, so usrsctp
// is told that packets may be 16 kB, and what it bundles is split up again here. The room's pacer is the
// congestion control, as it is on ENet.
namespace bankshot {

// usrsctp has one set of timers for the whole process, which may send on any association. Hold this lock for
// every use of one, and of what its packets are sent through.
[[nodiscard]] std::unique_lock<std::recursive_mutex> lock_sctp();

void run_sctp_timers();

// The chunks of a packet, as packets that each fit a datagram, with their checksums.
void split_sctp_packet(ByteView packet, const SendBytes& send);

class SctpAssociation {
public:
    // Both ends begin, as WebRTC has it.
    explicit SctpAssociation(SendBytes send_packet);
    SctpAssociation(const SctpAssociation&) = delete;
    SctpAssociation& operator=(const SctpAssociation&) = delete;
    // Tells the peer.
    ~SctpAssociation();

    // Calls `deliver` for each message that the packet completes.
    void receive(ByteView packet, Time now, const SendBytes& deliver);

    // False if too much waits to be sent.
    bool send(ByteView message, bool reliable);

    // Sends a heartbeat. SCTP's own estimate would include the peer's wait before it acknowledges.
    void measure_round_trip(Time now);
    [[nodiscard]] double round_trip_s() const { return round_trip_s_; }

    [[nodiscard]] bool ended() const { return ended_; }

private:
    static int on_packet(void* association, void* bytes, std::size_t size, std::uint8_t, std::uint8_t);
    void set_path(std::uint32_t flags);

    SendBytes send_packet_;
    struct socket* socket_ = nullptr;
    std::optional<Time> heartbeat_sent_;
    double round_trip_s_ = 0;
    bool ended_ = false;
};

}  // namespace bankshot
