#include "common/net/enet/udp.hpp"

#include <array>
#include <atomic>
#include <stdexcept>
#include <system_error>
#include <thread>

#include <enet/enet.h>
#include <fmt/format.h>

#include "common/net/enet/block_cache.hpp"

namespace bankshot {
namespace {

ENetSocket native(SocketHandle socket) {
    return static_cast<ENetSocket>(socket);
}

ENetBuffer buffer_of(ByteView bytes) {
    // The order of its two members differs between systems.
    ENetBuffer buffer{};
    buffer.data = const_cast<std::uint8_t*>(bytes.data());
    buffer.dataLength = bytes.size();
    return buffer;
}

SocketHandle open_socket() {
    start_enet();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL) throw std::system_error{socket_error(), "Cannot open a UDP socket"};
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    return static_cast<SocketHandle>(socket);
}

}  // namespace

Endpoint local_end_for(Endpoint remote) {
    return remote.is_loopback() ? loopback() : Endpoint{};
}

std::optional<Endpoint> look_up_endpoint(const std::string& host, std::uint16_t port) {
    start_enet();
    ENetAddress address{};
    if (host.starts_with('[') || enet_address_set_host(&address, host.c_str()) != 0) return std::nullopt;
    return Endpoint{address.host, port};
}

struct NameLookup::Result {
    std::atomic<bool> finished = false;
    std::optional<Endpoint> endpoint;
};

NameLookup::NameLookup(const std::string& host, std::uint16_t port) : result_{std::make_shared<Result>()} {
    const auto look_up = [host, port, result = result_] {
        result->endpoint = look_up_endpoint(host, port);
        result->finished = true;
    };
    parse_endpoint(host, port) ? look_up() : std::thread{look_up}.detach();
}

bool NameLookup::finished() const {
    return result_->finished;
}

std::optional<Endpoint> NameLookup::found() const {
    return finished() ? result_->endpoint : std::nullopt;
}

UdpSocket::UdpSocket(Endpoint local) : handle_{open_socket()} {
    try {
        local_ = bind_socket(handle_, local);
    } catch (...) {
        enet_socket_destroy(native(handle_));
        throw;
    }
}

UdpSocket::~UdpSocket() {
    enet_socket_destroy(native(handle_));
}

void UdpSocket::allow_broadcast() const {
    enet_socket_set_option(native(handle_), ENET_SOCKOPT_BROADCAST, 1);
}

std::error_code UdpSocket::send(Endpoint to, ByteView bytes) const {
    return send_datagram(handle_, to, bytes);
}

std::optional<Datagram> UdpSocket::receive() const {
    std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> space;
    ENetBuffer buffer = buffer_of(space);
    ENetAddress from{};
    const int size = enet_socket_receive(native(handle_), &from, &buffer, 1);
    if (size <= 0) return std::nullopt;
    return Datagram{{from.host, from.port}, {space.begin(), space.begin() + size}};
}

void start_enet() {
    const ENetCallbacks memory{.malloc = allocate_block, .free = free_block};
    static const bool started = enet_initialize_with_callbacks(ENET_VERSION, &memory) == 0;
    if (!started) throw std::runtime_error{"ENet could not start."};
}

Endpoint bind_socket(SocketHandle socket, Endpoint local) {
    prepare_socket(socket);
    ENetAddress address{local.ip, local.port};
    if (enet_socket_bind(native(socket), &address) != 0) {
        const std::error_code error = socket_error();
        if (error == std::errc::address_in_use) {
            throw std::runtime_error{
                fmt::format("UDP port {} is already in use. Is another server running?", local.port)};
        }
        throw std::runtime_error{fmt::format("Cannot listen on {}, UDP port {}: {}.", local.ip_text(),
                                             local.port, error.message())};
    }
    enet_socket_get_address(native(socket), &address);
    return {address.host, address.port};
}

std::error_code send_datagram(SocketHandle socket, Endpoint to, ByteView bytes) {
    const ENetAddress address{to.ip, to.port};
    const ENetBuffer buffer = buffer_of(bytes);
    return enet_socket_send(native(socket), &address, &buffer, 1) < 0 ? socket_error() : std::error_code{};
}

std::vector<std::string> local_addresses() {
    std::vector<std::string> addresses;
    for (const Interface& entry : network_interfaces()) addresses.push_back(ipv4_text(entry.ip));
    return addresses;
}

}  // namespace bankshot
