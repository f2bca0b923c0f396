#pragma once

#include <string>

#include "common/net/enet/udp.hpp"

namespace bankshot {

class TcpClient {
public:
    // Blocks until it is connected, or throws std::runtime_error.
    explicit TcpClient(Endpoint server, Endpoint from = {});
    TcpClient(const TcpClient&) = delete;
    TcpClient& operator=(const TcpClient&) = delete;
    ~TcpClient();

    void send(std::string bytes) const;

    // Adds what has come to `input`, waiting this long at most for the first of it.
    void read(double seconds = 0);

    // These wait for a minute at most. The first returns the head and the body, or nothing.
    [[nodiscard]] std::string read_response();
    [[nodiscard]] bool wait_for_end();

    std::string input;
    bool ended = false;

private:
    SocketHandle socket_;
};

// One request, with `headers` that each end in CRLF. Returns the whole response.
[[nodiscard]] std::string http_request(Endpoint server, const std::string& method_and_path,
                                       const std::string& headers = {});

}  // namespace bankshot
