#include "common/net/webrtc/ice_credentials.hpp"

#include <fmt/format.h>

#include "common/net/secrets.hpp"
#include "common/wire/text.hpp"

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
    const auto expiry = parse_whole<std::uint32_t>(ufrag.substr(0, expiry_digits), 16);
    if (!expiry || *expiry <= seconds_at(now)) return std::nullopt;
    return to_hex(blake2b<16>(ufrag, key_));
}

std::uint32_t IceCredentialIssuer::seconds_at(Time time) const {
    return static_cast<std::uint32_t>((time - start_) / std::chrono::seconds{1});
}

}  // namespace bankshot
