#include "tests/browser_links/tcp_client.hpp"

#include <array>

#include <enet/enet.h>
#include <fmt/format.h>

namespace bankshot {
namespace {

constexpr double patience_seconds = 60;

}  // namespace

TcpClient::TcpClient(Endpoint server, Endpoint from) {
    start_enet();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_STREAM);
    socket_ = static_cast<SocketHandle>(socket);
    const ENetAddress near_end{from.ip, from.port};
    const ENetAddress far_end{server.ip, server.port};
    if (enet_socket_bind(socket, &near_end) != 0 || enet_socket_connect(socket, &far_end) != 0) {
        enet_socket_destroy(socket);
        throw std::runtime_error{fmt::format("No answer on TCP port {}.", server.port)};
    }
    enet_socket_set_option(socket, ENET_SOCKOPT_NODELAY, 1);
}

TcpClient::~TcpClient() {
    enet_socket_destroy(static_cast<ENetSocket>(socket_));
}

void TcpClient::send(std::string bytes) const {
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    enet_socket_send(static_cast<ENetSocket>(socket_), nullptr, &buffer, 1);
}

void TcpClient::read(double seconds) {
    enet_uint32 ready = ENET_SOCKET_WAIT_RECEIVE;
    enet_socket_wait(static_cast<ENetSocket>(socket_), &ready, static_cast<enet_uint32>(seconds * 1000));
    if (ready == 0) return;
    std::array<char, 65536> space;
    ENetBuffer buffer{};
    buffer.data = space.data();
    buffer.dataLength = space.size();
    const int size = enet_socket_receive(static_cast<ENetSocket>(socket_), nullptr, &buffer, 1);
    ended = size <= 0;
    if (!ended) input.append(space.data(), static_cast<std::size_t>(size));
}

std::string TcpClient::read_response() {
    constexpr std::string_view length_header = "Content-Length: ";
    for (const Time deadline = after_seconds(Clock::now(), patience_seconds); Clock::now() < deadline;
         read(1)) {
        if (const std::size_t gap = input.find("\r\n\r\n"); gap != std::string::npos) {
            const std::size_t at = input.find(length_header);
            const std::size_t size =
                gap + 4 + (at < gap ? std::stoul(input.substr(at + length_header.size(), 12)) : 0);
            if (input.size() >= size || ended) {
                std::string response = input.substr(0, size);
                input.erase(0, size);
                return response;
            }
        }
        if (ended) break;
    }
    return {};
}

bool TcpClient::wait_for_end() {
    for (const Time deadline = after_seconds(Clock::now(), patience_seconds);
         !ended && Clock::now() < deadline;)
        read(1);
    return ended;
}

std::string http_request(Endpoint server, const std::string& method_and_path, const std::string& headers) {
    TcpClient client{server};
    client.send(fmt::format("{} HTTP/1.1\r\nHost: {}:{}\r\nConnection: close\r\n{}\r\n", method_and_path,
                            server.ip_text(), server.port, headers));
    return client.read_response();
}

}  // namespace bankshot
