#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "common/net/disconnect_reason.hpp"
#include "common/net/time.hpp"
#include "common/wire/bytes.hpp"

namespace bankshot {

// Never reused within one transport. A client's only peer is its server.
using PeerId = std::uint64_t;

// Control is reliable and ordered. The others are neither, and never wait for a lost control message.
enum class Channel : std::uint8_t { Control, Snapshots, InputBatches };
inline constexpr std::size_t channel_count = 3;

enum class TransportKind : std::uint8_t { Enet, WebRtc, WebSocket };
inline constexpr std::array<std::string_view, 3> transport_names{"enet", "webrtc", "websocket"};

struct Opened {
    PeerId peer = 0;
    std::string address;  // the peer's IP
    TransportKind transport = TransportKind::Enet;
    PublicKey challenge{};  // the same at both ends, and on no other connection: what a person signs
};

struct Received {
    PeerId peer = 0;
    Channel channel = Channel::Control;
    Bytes bytes;
};

// The peer left or was lost, or a client never got through. Our own close() raises none.
struct Closed {
    PeerId peer = 0;
    std::string reason;  // a sentence for a client's user
    DisconnectReason cause = DisconnectReason::TimedOut;
};

using TransportEvent = std::variant<Opened, Received, Closed>;

// Running totals. Each layer fills in what it knows.
struct LinkStats {
    double round_trip_s = 0;
    std::uint64_t bytes_in = 0;  // of the whole socket, IP and UDP headers included
    std::uint64_t bytes_out = 0;
    std::uint64_t snapshots_sent = 0;  // by the peer, as far as their numbers show
    std::uint64_t snapshots_received = 0;
};

// Carries messages: over a network, over a link in memory, or encrypted over either.
class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    // Never blocks. Call it until it gives nothing.
    [[nodiscard]] virtual std::optional<TransportEvent> poll(Time now) = 0;

    // Queues a message until flush(). A peer that has gone is no error.
    virtual void send(PeerId peer, Channel channel, ByteView bytes) = 0;
    virtual void flush() = 0;

    // Control messages already sent still arrive first.
    virtual void close(PeerId peer, DisconnectReason cause) = 0;

    [[nodiscard]] virtual LinkStats stats(PeerId peer) const = 0;

    // Datagrams and messages thrown away as malformed or forged.
    [[nodiscard]] virtual std::uint64_t dropped() const = 0;

    // On an encrypting client: the fingerprint that the server has proved to have, even if it was refused
    // for it. Empty until then.
    [[nodiscard]] virtual std::string server_key() const { return {}; }
};

}  // namespace bankshot
