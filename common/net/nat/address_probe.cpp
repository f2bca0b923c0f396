#include "common/net/nat/address_probe.hpp"

#include <algorithm>
#include <cmath>

#include "common/net/secrets.hpp"

namespace bankshot {
namespace {

// Many routers forget a quiet port after 30 s.
constexpr double renewal_seconds = 15;
constexpr double first_retry_seconds = 0.25;
constexpr int max_quiet_tries = 5;

}  // namespace

std::optional<Bytes> AddressProbe::poll(Time now) {
    if (now < next_request_) return std::nullopt;
    if (tries_ == 0) transaction_ = random_array<StunTransaction>();
    next_request_ = after_seconds(now, std::min(std::ldexp(first_retry_seconds, tries_), renewal_seconds));
    tries_ = std::min(tries_, max_quiet_tries) + 1;
    return encode_address_request(transaction_);
}

bool AddressProbe::receive(ByteView datagram, Time now) {
    const auto answer = tries_ > 0 ? decode_mapped_address(datagram, transaction_) : std::nullopt;
    if (!answer) return false;
    mapped_ = answer;
    tries_ = 0;
    next_request_ = after_seconds(now, renewal_seconds);
    return true;
}

bool AddressProbe::unanswered() const {
    return tries_ > max_quiet_tries;
}

}  // namespace bankshot
