#include "server/league/webhook/http_post.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/format.h>

namespace bankshot {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;

constexpr std::size_t max_reply_bytes = std::size_t{64} * 1024;

// Runs one operation after another to its end, so that the code reads as if they blocked.
class Steps {
public:
    explicit Steps(const std::function<bool()>& give_up) : give_up_{give_up} {}

    // The handler for the next operation.
    auto done() {
        return [this](boost::system::error_code error, auto&&... /*results*/) { error_ = error; };
    }

    // Throws if the operation fails, or takes too long.
    void finish(Tcp::socket& socket) {
        bool late = false;
        for (io.restart(); !io.stopped() && !late; late = !io.stopped() && give_up_())
            io.run_for(std::chrono::milliseconds{100});
        if (late) {
            socket.close();
            io.run();
            throw boost::system::system_error{asio::error::timed_out};
        }
        if (error_) throw boost::system::system_error{error_};
    }

    asio::io_context io;

private:
    const std::function<bool()>& give_up_;
    boost::system::error_code error_;
};

template <typename Stream>
PostReply exchange_over(Stream& stream, Tcp::socket& socket, Steps& steps, const std::string& request) {
    asio::async_write(stream, asio::buffer(request), steps.done());
    steps.finish(socket);
    boost::beast::flat_buffer input;
    http::response_parser<http::string_body> parser;
    parser.body_limit(max_reply_bytes);
    http::async_read(stream, input, parser, steps.done());
    try {
        steps.finish(socket);
    } catch (const boost::system::system_error&) {
        // The status is what matters, and a second try could post the message twice.
        if (!parser.is_header_done()) throw;
    }
    PostReply reply{.status = parser.get().result_int(), .body = parser.get().body()};
    reply.problem = fmt::format("it answered with status {}", reply.status);
    for (const auto& field : parser.get()) {
        std::string name{field.name_string()};
        for (char& letter : name)
            letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        reply.headers[name] = std::string{field.value()};
    }
    return reply;
}

}  // namespace

std::optional<PostUrl> parse_post_url(const std::string& text) {
    PostUrl url{.secure = text.starts_with("https://")};
    if ((!url.secure && !text.starts_with("http://")) ||
        std::ranges::any_of(text, [](char sign) { return sign <= ' ' || sign > '~'; }))
        return std::nullopt;
    const std::string rest = text.substr(0, text.find('#')).substr(text.find("//") + 2);
    url.authority = rest.substr(0, rest.find_first_of("/?"));
    url.target = rest.substr(url.authority.size());
    if (!url.target.starts_with('/')) url.target.insert(0, 1, '/');
    const std::size_t colon = url.authority.ends_with(']') ? std::string::npos : url.authority.rfind(':');
    url.host = url.authority.substr(0, colon);
    url.port = colon != std::string::npos ? url.authority.substr(colon + 1) : url.secure ? "443" : "80";
    if (url.host.starts_with('[') && url.host.ends_with(']'))
        url.host = url.host.substr(1, url.host.size() - 2);
    std::uint16_t port = 0;
    const char* end = url.port.data() + url.port.size();
    if (std::from_chars(url.port.data(), end, port).ptr != end || port == 0 || url.host.empty() ||
        url.authority.find('@') != std::string::npos)
        return std::nullopt;
    return url;
}

PostReply post_json(const PostUrl& url, const std::string& json, const std::function<bool()>& give_up) try {
    const std::string request = fmt::format(
        "POST {} HTTP/1.1\r\nHost: {}\r\nUser-Agent: Bankshot\r\nContent-Type: application/json\r\n"
        "Content-Length: {}\r\nConnection: close\r\n\r\n{}",
        url.target, url.authority, json.size(), json);
    Steps steps{give_up};
    Tcp::socket socket{steps.io};
    asio::async_connect(socket, Tcp::resolver{steps.io}.resolve(url.host, url.port), steps.done());
    steps.finish(socket);
    if (!url.secure) return exchange_over(socket, socket, steps, request);

    asio::ssl::context tls{asio::ssl::context::tls_client};
    tls.set_default_verify_paths();
    tls.set_verify_mode(asio::ssl::verify_peer);
    asio::ssl::stream<Tcp::socket&> stream{socket, tls};
    stream.set_verify_callback(asio::ssl::host_name_verification{url.host});
    std::string host = url.host;
    SSL_ctrl(stream.native_handle(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, host.data());
    stream.async_handshake(asio::ssl::stream_base::client, steps.done());
    steps.finish(socket);
    return exchange_over(stream, socket, steps, request);
} catch (const boost::system::system_error& error) {
    return {.problem = error.code().message()};
}

}  // namespace bankshot
