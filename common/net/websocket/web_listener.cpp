#include "common/net/websocket/web_listener.hpp"

#include <thread>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <fmt/format.h>

#include "common/net/websocket/connections.hpp"
#include "common/os/sockets/sockets.hpp"

namespace bankshot {
namespace {

using Acceptor = asio::ip::tcp::acceptor::rebind_executor<Executor>::other;

// Enough for 20 Mbit/s over a round trip of 100 ms. Left alone, the system would hold megabytes for each
// reader that stalls.
constexpr int download_buffer_bytes = 256 * 1024;

// For the server's own sockets, its database, the files being written, the metrics and the webhook. These do
// not grow with the rooms, since a recording's file is open only while a chunk is written.
constexpr std::size_t own_descriptors = 80;

constexpr std::chrono::milliseconds pause_after_failed_accept{100};

// A first visit takes about ten requests.
Rate request_rate_for(std::size_t slots_per_address) {
    const auto slots = static_cast<double>(slots_per_address);
    return {.per_second = 2 * slots, .burst = 20 * slots};
}

Acceptor listen_on(asio::io_context& io, const asio::ip::tcp::endpoint& local) {
    Acceptor acceptor{io, local.protocol()};
    prepare_listening_socket(static_cast<SocketHandle>(acceptor.native_handle()));
    if (local.address().is_v6()) acceptor.set_option(asio::ip::v6_only{true});
    acceptor.bind(local);
    acceptor.listen();
    return acceptor;
}

}  // namespace

IpAddress ip_address_of(const asio::ip::address& ip) {
    return {
        (ip.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, ip.to_v4()) : ip.to_v6()).to_bytes()};
}

WebContext::WebContext(WebListenerConfig given)
    : config{std::move(given)},
      requests{request_rate_for(config.slots_per_address)},
      upgrades{connect_rate(config.slots_per_address)} {
    // Visitors share what is left in three: requests, WebSockets, and those that are being turned away.
    const std::size_t files = raise_open_file_limit();
    const std::size_t share = files >= own_descriptors + 3 ? (files - own_descriptors) / 3 : 1;
    config.http_connections = std::min(config.http_connections, share);
    config.slots = std::min(config.slots, share);
}

std::vector<IpRange> WebContext::trusted_proxies() const {
    std::vector<IpRange> proxies = config.trusted_proxies;
    if (const auto tunnel = config.tunnel_ip ? config.tunnel_ip() : std::nullopt)
        proxies.push_back({*tunnel});
    return proxies;
}

bool WebContext::trusts(const IpAddress& peer) const {
    return std::ranges::any_of(trusted_proxies(), [&](const IpRange& range) { return range.contains(peer); });
}

void WebContext::report(TransportEvent event) {
    const std::scoped_lock lock{inbox_mutex};
    inbox.events.push_back(std::move(event));
    // Posted, so that the messages of one pass over the sockets share a wake-up.
    if (inbox.events.size() == 1 && config.wake) asio::post(io, [this] { config.wake(); });
}

class WebListener::SocketThread {
public:
    explicit SocketThread(WebListenerConfig config) : context{std::move(config)} {
        const auto ip = asio::ip::make_address_v4(context.config.bind);
        try {
            port = acceptors_.emplace_back(listen_on(context.io, {ip, context.config.port}))
                       .local_endpoint()
                       .port();
        } catch (const boost::system::system_error& error) {
            throw std::runtime_error{error.code() == asio::error::address_in_use
                                         ? fmt::format("TCP port {} is already in use.", context.config.port)
                                         : fmt::format("Cannot listen on TCP port {}: {}.",
                                                       context.config.port, error.code().message())};
        }
        try {
            if (ip.is_unspecified())
                acceptors_.push_back(listen_on(context.io, {asio::ip::address_v6::any(), port}));
            if (ip == asio::ip::address_v4::loopback())
                acceptors_.push_back(listen_on(context.io, {asio::ip::address_v6::loopback(), port}));
        } catch (const boost::system::system_error& error) {
            // Many machines and most containers have no IPv6, which is not worth a word.
            if (error.code() == asio::error::address_in_use)
                warning = fmt::format(
                    "TCP port {} is already in use on IPv6, so browsers can join only over IPv4.", port);
        }
        for (Acceptor& acceptor : acceptors_) accept(acceptor);
        thread_ = std::thread{[this] { context.io.run(); }};
    }

    ~SocketThread() {
        context.io.stop();
        thread_.join();
    }

    WebContext context;
    std::uint16_t port = 0;
    std::string warning;

private:
    void accept(Acceptor& acceptor) {
        acceptor.async_accept([this, &acceptor](beast::error_code error, TcpSocket socket) {
            if (!error) {
                admit(std::move(socket));
                return accept(acceptor);
            }
            const auto pause = std::make_shared<Timer>(context.io, pause_after_failed_accept);
            pause->async_wait(
                [this, &acceptor, pause](beast::error_code /*cancelled*/) { accept(acceptor); });
        });
    }

    void admit(TcpSocket socket) {
        beast::error_code gone;
        const IpAddress peer = ip_address_of(socket.remote_endpoint(gone).address());
        if (gone) return;
        AddressCounts::Hold hold;
        if (!context.trusts(peer)) {
            hold = context.http_counts.take(peer.subscriber(),
                                            http_connections_per_slot * context.config.slots_per_address);
            if (!hold) return;
        }
        // The one that has stood still for longest gives way, because an honest request is quick.
        if (context.http_connections.size() >= context.config.http_connections)
            context.http_connections.front()->cut_off();
        socket.set_option(asio::ip::tcp::no_delay{true}, gone);
        socket.set_option(TcpSocket::send_buffer_size{download_buffer_bytes}, gone);
        std::make_shared<HttpConnection>(context, std::move(socket), peer, std::move(hold))->read_request();
    }

    std::list<Acceptor> acceptors_;
    std::thread thread_;
};

WebListener::WebListener(WebListenerConfig config)
    : thread_{std::make_unique<SocketThread>(std::move(config))} {}

WebListener::~WebListener() = default;

std::uint16_t WebListener::port() const {
    return thread_->port;
}

const std::string& WebListener::warning() const {
    return thread_->warning;
}

bool WebListener::closing() const {
    return thread_->context.closing > 0;
}

std::optional<TransportEvent> WebListener::poll(Time /*now*/) {
    // One helping a round, or a stream of messages would keep the caller here.
    if (incoming_.empty() && !std::exchange(round_over_, true)) {
        WebContext& context = thread_->context;
        const std::scoped_lock lock{context.inbox_mutex};
        incoming_.swap(context.inbox.events);
        for (const auto& [peer, seconds] : std::exchange(context.inbox.round_trips, {})) {
            if (const auto open = round_trips_.find(peer); open != round_trips_.end()) open->second = seconds;
        }
    }
    while (!incoming_.empty()) {
        TransportEvent event = std::move(incoming_.front());
        incoming_.pop_front();
        const PeerId peer = std::visit([](const auto& kind) { return kind.peer; }, event);
        if (std::holds_alternative<Opened>(event)) round_trips_[peer] = 0;
        // It was on its way when the caller closed the link.
        if (!round_trips_.contains(peer)) continue;
        if (std::holds_alternative<Closed>(event)) round_trips_.erase(peer);
        return event;
    }
    round_over_ = false;
    return std::nullopt;
}

void WebListener::send(PeerId peer, Channel channel, ByteView bytes) {
    outgoing_.push_back({peer, frame_of(channel, bytes)});
}

void WebListener::flush() {
    if (outgoing_.empty()) return;
    WebContext& context = thread_->context;
    const bool goodbyes =
        std::ranges::any_of(outgoing_, [](const Outgoing& one) { return one.goodbye.has_value(); });
    if (goodbyes) ++context.closing;
    asio::post(context.io, [&context, goodbyes, batch = std::exchange(outgoing_, {})]() mutable {
        for (Outgoing& one : batch) {
            const auto found = context.websockets.find(one.peer);
            if (found == context.websockets.end()) continue;
            one.goodbye ? found->second->say_goodbye(*one.goodbye)
                        : found->second->send(std::move(one.frame));
        }
        if (goodbyes) --context.closing;
    });
}

void WebListener::close(PeerId peer, DisconnectReason cause) {
    if (round_trips_.erase(peer) > 0) outgoing_.push_back({.peer = peer, .goodbye = cause});
}

LinkStats WebListener::stats(PeerId peer) const {
    const auto open = round_trips_.find(peer);
    return {open == round_trips_.end() ? 0 : open->second, thread_->context.bytes_in,
            thread_->context.bytes_out};
}

std::uint64_t WebListener::dropped() const {
    return thread_->context.dropped;
}

}  // namespace bankshot
