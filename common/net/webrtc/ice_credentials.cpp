#include "common/net/webrtc/ice_credentials.hpp"

#include <charconv>

#include <fmt/format.h>

#include "common/net/secrets.hpp"

namespace bankshot {
namespace {

constexpr std::size_t expiry_digits = 8;
constexpr std::size_t random_digits = 16;

}  // namespace

IceCredentialIssuer::IceCredentialIssuer(Time now) : start_{now}, key_{random_array<decltype(key_)>()} {}

IceCredentials IceCredentialIssuer::issue(Time now) {
    if (!issued_) dtls_.emplace();
    issued_ = true;
    const std::string ufrag = fmt::format("{:0{}x}{}", seconds_at(now + lifetime), expiry_digits,
                                          random_token().substr(0, random_digits));
    return {ufrag, password_for(ufrag, now).value(), dtls_->fingerprint()};
}

std::optional<std::string> IceCredentialIssuer::password_for(const std::string& ufrag, Time now) const {
    if (!issued_ || ufrag.size() != expiry_digits + random_digits) return std::nullopt;
    std::uint32_t expiry = 0;
    std::from_chars(ufrag.data(), ufrag.data() + expiry_digits, expiry, 16);
    if (expiry <= seconds_at(now)) return std::nullopt;
    return to_hex(blake2b<16>(ufrag, key_));
}

std::uint32_t IceCredentialIssuer::seconds_at(Time time) const {
    return static_cast<std::uint32_t>((time - start_) / std::chrono::seconds{1});
}

}  // namespace bankshot
