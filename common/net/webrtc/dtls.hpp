#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>

#include "common/wire/bytes.hpp"

// NOLINTBEGIN(readability-identifier-naming): OpenSSL's own names, declared so that its headers stay out of
// ours
struct ssl_st;
struct ssl_ctx_st;
// NOLINTEND(readability-identifier-naming)

// DTLS from OpenSSL, handed its datagrams. WebRTC demands it; our own encryption runs inside it, so the
// certificate is a throw-away that nobody needs to trust.
namespace bankshot {

using SendBytes = std::function<void(ByteView)>;

// Looks only at the header. No ENet datagram passes.
[[nodiscard]] bool is_dtls(ByteView datagram);

// A new certificate, and the settings that go with it. Throws std::runtime_error if OpenSSL cannot make one.
class DtlsContext {
public:
    DtlsContext();

    // The certificate's SHA-256, as SDP spells it.
    [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

private:
    friend class DtlsLink;

    std::unique_ptr<ssl_ctx_st, void (*)(ssl_ctx_st*)> context_;
    std::string fingerprint_;
};

class DtlsLink {
public:
    DtlsLink(const DtlsContext& context, SendBytes send_datagram);
    DtlsLink(const DtlsLink&) = delete;
    DtlsLink& operator=(const DtlsLink&) = delete;
    ~DtlsLink();

    // As the server: answers a hello with a cookie, which is smaller, and returns true once a hello brings
    // that back. The sender then really receives at its address, and shake_hands() may follow.
    [[nodiscard]] bool listen(ByteView datagram);
    // As the client, which only tests are.
    void connect();

    // Also resends what has not been answered in time.
    void shake_hands();

    // Calls `deliver` for each packet in the datagram.
    void receive(ByteView datagram, const SendBytes& deliver);
    void send(ByteView packet);

    [[nodiscard]] bool established() const;
    [[nodiscard]] bool ended() const { return ended_; }

private:
    friend class DtlsContext;
    struct Callbacks;

    void note_result(int result);

    std::unique_ptr<ssl_st, void (*)(ssl_st*)> ssl_;
    SendBytes send_datagram_;
    ByteView unread_;
    std::array<std::uint8_t, 16> cookie_;
    bool ended_ = false;
};

}  // namespace bankshot
