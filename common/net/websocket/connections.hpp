#pragma once

#include <atomic>
#include <deque>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "common/net/browser_frames.hpp"
#include "common/net/websocket/web_listener.hpp"
#include "common/os/work_queue.hpp"

// The inside of WebListener. All of it runs on the sockets' thread, unless it says otherwise. A connection is
// owned by the operations that are pending on it, so closing its socket is all that it takes to end it.
namespace bankshot {

namespace asio = boost::asio;
namespace beast = boost::beast;
// Asio's default executor can stand for any other, which makes each operation far more work to compile.
using Executor = asio::io_context::executor_type;
using TcpSocket = asio::ip::tcp::socket::rebind_executor<Executor>::other;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;
using BeastRequest = beast::http::request<beast::http::string_body>;

[[nodiscard]] IpAddress ip_address_of(const asio::ip::address& ip);

// How many connections each address has.
class AddressCounts {
public:
    // Counts one for as long as it lives.
    using Hold = std::shared_ptr<void>;

    // Null if the address has `most` already.
    [[nodiscard]] Hold take(const std::string& address, std::size_t most) {
        const auto entry = counts_.try_emplace(address).first;
        if (entry->second >= most) return nullptr;
        ++entry->second;
        return {this, [this, entry](void* /*unused*/) {
                    if (--entry->second == 0) counts_.erase(entry);
                }};
    }

private:
    std::map<std::string, std::size_t> counts_;
};

// What the sockets' thread has for the caller's.
struct WebInbox {
    std::deque<TransportEvent> events;
    std::vector<std::pair<PeerId, double>> round_trips;
};

class HttpConnection;
class WebSocketConnection;

// What the connections of one listener share.
struct WebContext {
    explicit WebContext(WebListenerConfig given);

    [[nodiscard]] std::vector<IpRange> trusted_proxies() const;
    [[nodiscard]] bool trusts(const IpAddress& peer) const;
    void report(TransportEvent event);

    WebListenerConfig config;
    AddressCounts http_counts;
    AddressCounts websocket_counts;
    AddressBuckets requests;
    AddressBuckets upgrades;
    std::list<HttpConnection*> http_connections;  // the longest without progress first
    std::unordered_map<PeerId, WebSocketConnection*> websockets;
    PeerId last_peer = 0;

    // Any thread may use these.
    std::mutex inbox_mutex;
    WebInbox inbox;
    std::atomic<std::uint64_t> bytes_in = 0;
    std::atomic<std::uint64_t> bytes_out = 0;
    std::atomic<std::uint64_t> dropped = 0;
    std::atomic<int> closing = 0;

    // Last, because their pending work owns connections, which use all of the above.
    asio::io_context io{1};
    WorkQueue handler_thread;
    WorkQueue slow_handler_thread;
};

// Reads requests and writes responses, one at a time.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
public:
    HttpConnection(WebContext& context, TcpSocket socket, IpAddress peer, AddressCounts::Hold hold);
    HttpConnection(const HttpConnection&) = delete;
    HttpConnection& operator=(const HttpConnection&) = delete;
    ~HttpConnection();

    void read_request();
    void cut_off();

private:
    void allow_seconds(double seconds);
    void on_request(beast::error_code error);
    [[nodiscard]] HttpRequest translate() const;
    void upgrade(const HttpRequest& request);
    void write_response(const HttpResponse& response);
    void write_more();
    void discard_input();

    WebContext& context_;
    TcpSocket socket_;
    Timer deadline_;
    IpAddress peer_;
    AddressCounts::Hold hold_;
    std::optional<std::list<HttpConnection*>::iterator> place_;  // none once it is cut off
    beast::flat_buffer input_{2 * std::size_t{max_http_header_bytes}};
    std::optional<beast::http::request_parser<beast::http::string_body>> parser_;
    bool keep_alive_ = false;
    std::string head_;
    std::shared_ptr<const std::string> body_;
    std::string_view unsent_;  // of the body
};

// One peer of the transport.
class WebSocketConnection : public std::enable_shared_from_this<WebSocketConnection> {
public:
    WebSocketConnection(WebContext& context, TcpSocket socket, std::string address);
    WebSocketConnection(const WebSocketConnection&) = delete;
    WebSocketConnection& operator=(const WebSocketConnection&) = delete;
    ~WebSocketConnection();

    void accept(const BeastRequest& request);
    void send(Bytes frame);
    // What is queued leaves first.
    void say_goodbye(DisconnectReason cause);

private:
    void on_accepted();
    void read_frame();
    void on_frame(ByteView frame);
    bool note_arrival();
    void write_next();
    void keep_watch();
    void end(DisconnectReason cause);

    WebContext& context_;
    beast::websocket::stream<TcpSocket, false> stream_;
    Timer watch_;
    std::string address_;
    PeerId id_;
    AddressCounts::Hold hold_;
    beast::flat_buffer input_;
    TokenBucket arrivals_;
    std::deque<Bytes> queue_;  // the first is being written
    std::size_t queued_bytes_ = 0;
    bool open_ = false;  // Opened has been reported, and the caller has not heard of its end
    std::optional<DisconnectReason> goodbye_;
    Time deadline_;
    std::optional<Time> pinged_;  // until the pong
    bool ping_queued_ = false;    // Beast takes one at a time, and a peer can send a pong unasked
};

}  // namespace bankshot
