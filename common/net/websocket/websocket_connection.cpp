#include "common/net/websocket/connections.hpp"

namespace bankshot {
namespace {

constexpr std::chrono::seconds watch_interval{1};

// TCP delivers everything, however late. So the system is given little to hold, and a snapshot is dropped
// while a few others still wait here: the next one says more.
constexpr int websocket_buffer_bytes = 16 * 1024;
constexpr std::size_t max_bytes_ahead_of_snapshot = 2048;
constexpr std::size_t max_websocket_queue_bytes = std::size_t{256} * 1024;

// TCP, IP and the frame's own header, for the traffic totals.
constexpr std::size_t frame_overhead_bytes = 56;

}  // namespace

WebSocketConnection::WebSocketConnection(WebContext& context, TcpSocket socket, std::string address)
    : context_{context},
      stream_{std::move(socket)},
      watch_{context.io},
      address_{std::move(address)},
      id_{++context.last_peer},
      deadline_{after_seconds(Clock::now(), browser_silence_seconds)} {
    context_.websockets[id_] = this;
}

WebSocketConnection::~WebSocketConnection() {
    context_.websockets.erase(id_);
    if (goodbye_) --context_.closing;
}

void WebSocketConnection::accept(const BeastRequest& request) {
    beast::error_code ignored;
    stream_.next_layer().set_option(TcpSocket::send_buffer_size{websocket_buffer_bytes}, ignored);
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.read_message_max(max_frame_bytes);
    stream_.set_option(
        beast::websocket::stream_base::decorator{[](beast::websocket::response_type& response) {
            response.set(beast::http::field::server, "Bankshot");
        }});
    stream_.control_callback([this](beast::websocket::frame_type type, beast::string_view /*payload*/) {
        if (!note_arrival() || type != beast::websocket::frame_type::pong || !pinged_) return;
        const double round_trip = seconds_between(*std::exchange(pinged_, std::nullopt), Clock::now());
        const std::scoped_lock lock{context_.inbox_mutex};
        context_.inbox.round_trips.emplace_back(id_, round_trip);
    });
    keep_watch();
    stream_.async_accept(request, [self = shared_from_this()](beast::error_code error) {
        if (!error) self->on_accepted();
    });
}

// A page cannot read the status of a refused upgrade, so the reason comes as a close.
void WebSocketConnection::on_accepted() {
    read_frame();
    hold_ = context_.websocket_counts.take(address_, context_.config.slots_per_address);
    if (!hold_) return say_goodbye(DisconnectReason::TooManyFromAddress);
    if (context_.websockets.size() > context_.config.slots) return say_goodbye(DisconnectReason::ServerFull);
    open_ = true;
    context_.report(Opened{id_, address_});
}

void WebSocketConnection::read_frame() {
    input_.clear();
    stream_.async_read(input_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
        if (error) {
            // A tab that closes gives a code of the browser's own, and may only be reloading.
            const std::uint16_t code = self->stream_.reason().code;
            return self->end(code >= first_close_code ? static_cast<DisconnectReason>(code - first_close_code)
                                                      : DisconnectReason::TimedOut);
        }
        self->on_frame({static_cast<const std::uint8_t*>(self->input_.data().data()), size});
        self->read_frame();
    });
}

void WebSocketConnection::on_frame(ByteView frame) {
    context_.bytes_in += frame.size() + frame_overhead_bytes;
    if (!note_arrival()) return;
    if (is_ping(frame)) return send({frame.begin(), frame.end()});
    if (auto message = message_in(id_, frame)) return context_.report(std::move(*message));
    ++context_.dropped;
}

// Returns whether the link is still open. Over the rate it ends, since a stream cannot lose a message.
bool WebSocketConnection::note_arrival() {
    const Time now = Clock::now();
    if (!arrivals_.take(max_peer_rate, now)) end(DisconnectReason::TooManyMessages);
    if (open_) deadline_ = after_seconds(now, browser_silence_seconds);
    return open_;
}

void WebSocketConnection::send(Bytes frame) {
    const bool reliable = frame.front() == static_cast<std::uint8_t>(Channel::Control);
    if (!open_ || (!reliable && queued_bytes_ > max_bytes_ahead_of_snapshot && queue_.size() > 1)) return;
    if (queued_bytes_ > max_websocket_queue_bytes) return end(DisconnectReason::FellBehind);
    queued_bytes_ += frame.size();
    queue_.push_back(std::move(frame));
    if (queue_.size() == 1) write_next();
}

void WebSocketConnection::say_goodbye(DisconnectReason cause) {
    if (goodbye_) return;
    open_ = false;
    goodbye_ = cause;
    ++context_.closing;
    deadline_ = after_seconds(Clock::now(), browser_goodbye_seconds);
    if (queue_.empty()) write_next();
}

void WebSocketConnection::write_next() {
    if (!queue_.empty()) {
        stream_.async_write(asio::buffer(queue_.front()),
                            [self = shared_from_this()](beast::error_code error, std::size_t size) {
                                if (error) return self->end(DisconnectReason::TimedOut);
                                self->context_.bytes_out += size + frame_overhead_bytes;
                                self->queued_bytes_ -= size;
                                self->queue_.pop_front();
                                self->write_next();
                            });
    } else if (goodbye_) {
        const auto code = static_cast<std::uint16_t>(first_close_code + static_cast<unsigned>(*goodbye_));
        stream_.async_close(code, [self = shared_from_this()](beast::error_code /*error*/) {});
    }
}

// The browser answers a ping by itself, however busy the page is.
void WebSocketConnection::keep_watch() {
    if (Clock::now() >= deadline_) return end(DisconnectReason::TimedOut);
    if (open_ && !pinged_ && !ping_queued_) {
        pinged_ = Clock::now();
        ping_queued_ = true;
        stream_.async_ping(
            {}, [self = shared_from_this()](beast::error_code /*error*/) { self->ping_queued_ = false; });
    }
    watch_.expires_after(watch_interval);
    watch_.async_wait([weak = weak_from_this()](beast::error_code /*cancelled*/) {
        if (const auto self = weak.lock()) self->keep_watch();
    });
}

void WebSocketConnection::end(DisconnectReason cause) {
    if (std::exchange(open_, false)) context_.report(Closed{id_, explain(cause), cause});
    beast::error_code ignored;
    stream_.next_layer().close(ignored);
}

}  // namespace bankshot
