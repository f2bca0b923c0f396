#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "common/net/transport.hpp"
#include "common/net/websocket/http.hpp"

namespace bankshot {

inline constexpr std::string_view websocket_path = "/-/play/1";

// A browser opens about this many connections to load a page.
inline constexpr std::size_t http_connections_per_slot = 4;
inline constexpr std::uint32_t max_http_header_bytes = 16 * 1024;
inline constexpr std::uint32_t max_http_body_bytes = 1024;

struct WebListenerConfig {
    std::string bind;                    // IPv4; 0.0.0.0 and 127.0.0.1 bring their IPv6 twins
    std::uint16_t port = 0;              // 0: any free one
    std::size_t slots = 64;              // for WebSockets
    std::size_t slots_per_address = 64;  // every limit for an address grows with it
    std::size_t http_connections = 1024;
    double patience_seconds = 10;  // for a whole request, and for each 32 KiB of a response
    std::vector<IpRange> trusted_proxies;
    // These two are asked on the sockets' thread: for one more proxy, and whether a request may have a
    // WebSocket.
    std::function<std::optional<IpAddress>()> tunnel_ip;
    std::function<bool(const HttpRequest&)> admit = is_same_origin;
    // The handler has two threads, and each takes one request at a time. The second is for those that
    // `is_slow` picks, on the sockets' thread, so that no other request waits behind them.
    HttpHandler handler;
    std::function<bool(const HttpRequest&)> is_slow;
    std::function<void()> wake;  // called from another thread when poll() has something new
};

// The server's TCP port. It hands HTTP requests to a handler, and is the transport of those that become
// WebSockets. Four threads share the work, so that neither a download nor a slow page delays play:
//
//   the caller's   <-- messages -->   the sockets'   <-- requests -->   the handler's two
class WebListener final : public Transport {
public:
    // Throws std::runtime_error with a sentence for the user.
    explicit WebListener(WebListenerConfig config);
    ~WebListener() override;

    [[nodiscard]] std::uint16_t port() const;
    // A sentence for the user if another program has the port on IPv6, and otherwise empty.
    [[nodiscard]] const std::string& warning() const;

    // Whether a close() has yet to reach its peer.
    [[nodiscard]] bool closing() const;

    std::optional<TransportEvent> poll(Time now) override;
    void send(PeerId peer, Channel channel, ByteView bytes) override;
    void flush() override;
    void close(PeerId peer, DisconnectReason cause) override;
    [[nodiscard]] LinkStats stats(PeerId peer) const override;
    [[nodiscard]] std::uint64_t dropped() const override;

private:
    class SocketThread;
    struct Outgoing {
        PeerId peer = 0;
        Bytes frame;
        std::optional<DisconnectReason> goodbye;
    };

    std::unique_ptr<SocketThread> thread_;
    std::deque<TransportEvent> incoming_;
    std::vector<Outgoing> outgoing_;
    std::unordered_map<PeerId, double> round_trips_;  // of each peer that is open
    bool round_over_ = false;
};

}  // namespace bankshot
