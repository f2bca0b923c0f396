#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <string>

#include "common/net/time.hpp"
#include "common/net/webrtc/dtls.hpp"

namespace bankshot {

// What a page needs to open one data channel.
struct IceCredentials {
    std::string ufrag;
    std::string password;
    std::string fingerprint;
};

// Makes credentials for HTTP's thread, and recognises them for the UDP port's. Nothing is stored: the ufrag
// holds its own expiry, and the password is a keyed hash of it.
class IceCredentialIssuer {
public:
    static constexpr std::chrono::seconds lifetime{15};

    explicit IceCredentialIssuer(Time now);

    // The first one starts OpenSSL, so a server that no browser visits never pays for that.
    [[nodiscard]] IceCredentials issue(Time now);

    // None if it has expired, or cannot be ours.
    [[nodiscard]] std::optional<std::string> password_for(const std::string& ufrag, Time now) const;

    // Only once a password has been found.
    [[nodiscard]] const DtlsContext& dtls() const { return *dtls_; }

private:
    [[nodiscard]] std::uint32_t seconds_at(Time time) const;

    Time start_;
    std::array<std::uint8_t, 32> key_;
    std::optional<DtlsContext> dtls_;
    std::atomic<bool> issued_ = false;
};

}  // namespace bankshot
