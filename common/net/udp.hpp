#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "common/net/time.hpp"
#include "common/wire/bytes.hpp"

// Bare datagrams, beneath ENet's protocol.
namespace bankshot {

inline constexpr std::size_t udp_header_bytes = 28;  // with IPv4's

struct Endpoint {
    std::uint32_t ip = 0;  // in network order
    std::uint16_t port = 0;

    [[nodiscard]] std::string ip_text() const;
    [[nodiscard]] bool is_loopback() const;
    bool operator==(const Endpoint&) const = default;
};

[[nodiscard]] Endpoint loopback(std::uint16_t port = 0);

// Where to bind for talking to `remote`. A game on this machine opens no port to the network.
[[nodiscard]] Endpoint local_end_for(Endpoint remote);

struct Interface {
    std::uint32_t ip = 0;
    std::optional<std::uint32_t> broadcast_ip;  // none on a point-to-point link, which most VPNs are
};

// This machine's IPv4 addresses that are up, loopback left out. Sends nothing.
[[nodiscard]] std::vector<Interface> network_interfaces();

// Reads a dotted IPv4 address, and never blocks.
[[nodiscard]] std::optional<Endpoint> parse_endpoint(const std::string& ip, std::uint16_t port);

// Asks the system's resolver, which may take seconds.
[[nodiscard]] std::optional<Endpoint> look_up_endpoint(const std::string& host, std::uint16_t port);

struct Datagram {
    Endpoint from;
    Bytes bytes;
};

// A socket that never blocks. Failures to open or bind throw std::runtime_error with a sentence for the user.
class UdpSocket {
public:
    using Handle = std::intptr_t;

    // Port 0 is any free one.
    explicit UdpSocket(Endpoint local);
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;
    ~UdpSocket();

    [[nodiscard]] Handle handle() const { return handle_; }
    [[nodiscard]] Endpoint local() const { return local_; }
    void allow_broadcast() const;
    // Most callers take an error for one more datagram lost.
    std::error_code send(Endpoint to, ByteView bytes) const;
    [[nodiscard]] std::optional<Datagram> receive() const;

private:
    Handle handle_;
    Endpoint local_;
};

// The same for a socket that ENet owns. Binding returns the endpoint that it got.
void start_enet();
Endpoint bind_socket(UdpSocket::Handle socket, Endpoint local);
std::error_code send_datagram(UdpSocket::Handle socket, Endpoint to, ByteView bytes);

// Why this thread's last call on a socket failed.
[[nodiscard]] std::error_code socket_error();
void clear_socket_error();

// Sleeps until one of two sockets at most has a datagram, a signal comes, or the deadline, which Linux keeps
// to a fraction of a millisecond. ENet's own wait counts whole milliseconds on the wall clock.
void wait_for_datagram(std::initializer_list<UdpSocket::Handle> sockets, Time deadline);

}  // namespace bankshot
