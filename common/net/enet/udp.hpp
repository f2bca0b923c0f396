#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "common/net/endpoint.hpp"
#include "common/net/time.hpp"
#include "common/os/sockets/sockets.hpp"
#include "common/wire/bytes.hpp"

// Bare datagrams, beneath ENet's protocol.
namespace bankshot {

// Where to bind for talking to `remote`. A game on this machine opens no port to the network.
[[nodiscard]] Endpoint local_end_for(Endpoint remote);

// Asks the system's resolver, which may take seconds.
[[nodiscard]] std::optional<Endpoint> look_up_endpoint(const std::string& host, std::uint16_t port);

// The same on a thread of its own. A look-up cannot be cancelled, so it is left to finish alone.
class NameLookup {
public:
    NameLookup(const std::string& host, std::uint16_t port);

    // At once, if the host is an IP address.
    [[nodiscard]] bool finished() const;
    [[nodiscard]] std::optional<Endpoint> found() const;

private:
    struct Result;
    std::shared_ptr<Result> result_;
};

struct Datagram {
    Endpoint from;
    Bytes bytes;
};

// A socket that never blocks. Failures to open or bind throw std::runtime_error with a sentence for the user.
class UdpSocket {
public:
    // Port 0 is any free one.
    explicit UdpSocket(Endpoint local);
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;
    ~UdpSocket();

    [[nodiscard]] SocketHandle handle() const { return handle_; }
    [[nodiscard]] Endpoint local() const { return local_; }
    void allow_broadcast() const;
    // Most callers take an error for one more datagram lost.
    std::error_code send(Endpoint to, ByteView bytes) const;
    [[nodiscard]] std::optional<Datagram> receive() const;

private:
    SocketHandle handle_;
    Endpoint local_;
};

// The same for a socket that ENet owns. Binding returns the endpoint that it got.
void start_enet();
Endpoint bind_socket(SocketHandle socket, Endpoint local);
std::error_code send_datagram(SocketHandle socket, Endpoint to, ByteView bytes);

// The IPv4 addresses of this machine that others may be able to reach. Sends nothing.
[[nodiscard]] std::vector<std::string> local_addresses();

}  // namespace bankshot
