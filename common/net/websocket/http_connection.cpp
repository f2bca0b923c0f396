#include <cctype>

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/format.h>

#include "common/net/websocket/connections.hpp"

namespace bankshot {
namespace {

constexpr std::size_t response_piece_bytes = std::size_t{32} * 1024;
constexpr double discard_seconds = 1;

// None if the peer has simply gone.
std::optional<HttpResponse> explain_bad_request(beast::error_code fault) {
    using beast::http::error;
    if (fault == error::header_limit || fault == error::buffer_overflow)
        return error_response(
            431, fmt::format("A request's headers have at most {} bytes.", max_http_header_bytes));
    if (fault == error::body_limit)
        return error_response(413,
                              fmt::format("A request's body has at most {} bytes.", max_http_body_bytes));
    if (fault == error::end_of_stream || fault.category() != make_error_code(error::bad_method).category())
        return std::nullopt;
    return error_response(400,
                          "That is not an HTTP request. For https, put a proxy in front of this server.");
}

HttpResponse call_handler(const HttpHandler& handler, const HttpRequest& request) {
    try {
        return handler(request);
    } catch (const std::exception&) {
        return error_response(500, "The server could not make this page.");
    }
}

}  // namespace

HttpConnection::HttpConnection(WebContext& context, TcpSocket socket, IpAddress peer,
                               AddressCounts::Hold hold)
    : context_{context},
      socket_{std::move(socket)},
      deadline_{context.io},
      peer_{peer},
      hold_{std::move(hold)},
      place_{context.http_connections.insert(context.http_connections.end(), this)} {}

HttpConnection::~HttpConnection() {
    cut_off();
}

void HttpConnection::cut_off() {
    if (place_) context_.http_connections.erase(*std::exchange(place_, std::nullopt));
    beast::error_code ignored;
    socket_.close(ignored);
}

void HttpConnection::allow_seconds(double seconds) {
    auto& all = context_.http_connections;
    if (place_) all.splice(all.end(), all, *place_);
    deadline_.expires_at(after_seconds(Clock::now(), seconds));
    deadline_.async_wait([weak = weak_from_this()](beast::error_code cancelled) {
        if (const auto self = weak.lock(); self && !cancelled) self->cut_off();
    });
}

void HttpConnection::read_request() {
    // A proxy's connection counts for each client only while it carries his request.
    if (context_.trusts(peer_)) hold_.reset();
    parser_.emplace();
    parser_->header_limit(max_http_header_bytes);
    parser_->body_limit(max_http_body_bytes);
    allow_seconds(context_.config.patience_seconds);
    beast::http::async_read(socket_, input_, *parser_,
                            [self = shared_from_this()](beast::error_code error, std::size_t size) {
                                self->context_.bytes_in += size;
                                self->on_request(error);
                            });
}

void HttpConnection::on_request(beast::error_code error) {
    keep_alive_ = false;
    if (error) {
        const auto response = explain_bad_request(error);
        if (!response) return;
        ++context_.dropped;
        return write_response(*response);
    }
    HttpRequest request = translate();
    const std::string address = request.client.subscriber();
    if (!hold_)
        hold_ =
            context_.http_counts.take(address, http_connections_per_slot * context_.config.slots_per_address);
    if (!hold_ || !context_.requests.take(address, Clock::now()))
        return write_response(
            error_response(429, "Too many requests from your address. Try again in a moment."));
    if (request.path == websocket_path) return upgrade(request);

    keep_alive_ = parser_->keep_alive() && parser_->get().version() >= 11;
    const bool slow = context_.config.is_slow && context_.config.is_slow(request);
    WorkQueue& thread = slow ? context_.slow_handler_thread : context_.handler_thread;
    // Each request that waits holds a connection, unless that was cut off to make way for another.
    if (thread.waiting() >= context_.config.http_connections)
        return write_response(error_response(503, "The server is busy. Try again in a moment."));
    thread.post([self = shared_from_this(), request = std::move(request)]() mutable {
        WebContext& context = self->context_;
        HttpResponse response =
            context.io.stopped() ? HttpResponse{} : call_handler(context.config.handler, request);
        // The connection goes back too, since it must not end on this thread.
        asio::post(context.io, [back = std::move(self), response = std::move(response)] {
            back->write_response(response);
        });
    });
}

HttpRequest HttpConnection::translate() const {
    const BeastRequest& given = parser_->get();
    const std::string target{given.target()};
    const std::size_t mark = target.find('?');
    HttpRequest request{.method = std::string{given.method_string()},
                        .path = target.substr(0, mark),
                        .query = mark == std::string::npos ? "" : target.substr(mark + 1)};
    for (const auto& field : given) {
        std::string name{field.name_string()};
        for (char& letter : name)
            letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        std::string& value = request.headers[name];
        value += (value.empty() ? "" : ", ") + std::string{field.value()};
    }
    request.client = forwarded_client(peer_, request.header("x-forwarded-for"), context_.trusted_proxies());
    request.peer = peer_;
    beast::error_code gone;
    request.reached = ip_address_of(socket_.local_endpoint(gone).address());
    request.proxied = context_.trusts(peer_) || request.headers.contains("x-forwarded-for");
    return request;
}

void HttpConnection::upgrade(const HttpRequest& request) {
    const std::string address = request.client.subscriber();
    if (!beast::websocket::is_upgrade(parser_->get()))
        return write_response(
            error_response(400, "This address is for a WebSocket, which a proxy must pass on."));
    if (!context_.config.admit(request))
        return write_response(error_response(403, std::string{foreign_page_refusal}));
    if (!context_.upgrades.take(address, Clock::now()))
        return write_response(
            error_response(429, "Too many connections from your address. Try again in a moment."));
    // Those over the slots are only told so, and need a limit too.
    if (context_.websockets.size() >= 2 * context_.config.slots)
        return write_response(error_response(503, explain(DisconnectReason::ServerFull)));
    std::make_shared<WebSocketConnection>(context_, std::move(socket_), address)->accept(parser_->get());
}

void HttpConnection::write_response(const HttpResponse& response) {
    body_ = response.body;
    unsent_ = body_ ? std::string_view{*body_} : std::string_view{};
    head_ = fmt::format(
        "HTTP/1.1 {} {}\r\nContent-Length: {}\r\nX-Content-Type-Options: nosniff\r\n{}", response.status,
        std::string{beast::http::obsolete_reason(beast::http::int_to_status(response.status))},
        unsent_.size(), keep_alive_ ? "" : "Connection: close\r\n");
    for (const auto& [name, value] : response.headers)
        head_ += fmt::format("{}: {}\r\n", name, value.substr(0, value.find_first_of("\r\n")));
    head_ += "\r\n";
    if (parser_->get().method() == beast::http::verb::head) unsent_ = {};
    write_more();
}

// In pieces that each have their own deadline, so that a slow line finishes and a stalled reader does not.
void HttpConnection::write_more() {
    if (head_.empty() && unsent_.empty()) {
        body_.reset();
        if (keep_alive_) return read_request();
        beast::error_code ignored;
        socket_.shutdown(TcpSocket::shutdown_send, ignored);
        allow_seconds(discard_seconds);
        return discard_input();
    }
    const std::string_view piece = unsent_.substr(0, response_piece_bytes);
    unsent_.remove_prefix(piece.size());
    allow_seconds(context_.config.patience_seconds);
    const std::array<asio::const_buffer, 2> buffers{asio::buffer(head_), asio::buffer(piece)};
    asio::async_write(socket_, buffers,
                      [self = shared_from_this()](beast::error_code error, std::size_t size) {
                          self->context_.bytes_out += size;
                          self->head_.clear();
                          if (!error) self->write_more();
                      });
}

// Closing with input unread would reset the connection, and the peer might never see the response.
void HttpConnection::discard_input() {
    input_.clear();
    socket_.async_read_some(input_.prepare(max_http_header_bytes),
                            [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
                                if (!error) self->discard_input();
                            });
}

}  // namespace bankshot
