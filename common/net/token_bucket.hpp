#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "common/net/secrets.hpp"
#include "common/net/time.hpp"

namespace bankshot {

struct Rate {
    double per_second = 1;
    double burst = 1;  // how many may come at once after a quiet spell
};

// Messages from one peer, on any transport. A player sends about 65 a second, and the burst covers a stall of
// ten seconds.
inline constexpr Rate max_peer_rate{.per_second = 300, .burst = 1000};

// New connections from one address: everyone behind one router may come at once, and twice.
[[nodiscard]] inline Rate connect_rate(std::size_t slots_per_address, double per_slot_second = 0.25) {
    const auto slots = static_cast<double>(slots_per_address);
    return {.per_second = slots * per_slot_second, .burst = 2 * slots};
}

// A token bucket, kept as the time at which it will be full again.
class TokenBucket {
public:
    // Whether so many more are within the rate, in which case they are counted.
    bool take(Rate rate, Time now, int count = 1) {
        const Time full = std::max(full_at_, now);
        if (seconds_between(now, full) * rate.per_second + count > rate.burst + 0.001) return false;
        full_at_ = after_seconds(full, count / rate.per_second);
        return true;
    }

private:
    Time full_at_ = Time::min();
};

// One for each address, in a table that never grows. Addresses that fall on one entry share it, and
// nobody outside can tell which do.
class AddressBuckets {
public:
    explicit AddressBuckets(Rate rate) : rate_{rate} {}

    bool take(std::uint32_t ip, Time now) {
        return entries_[multiplier_ * ip >> (64 - bits)].take(rate_, now);
    }

    // For an address of either kind, as text.
    bool take(const std::string& address, Time now) {
        return take(static_cast<std::uint32_t>(std::hash<std::string>{}(salt_ + address)), now);
    }

private:
    static constexpr int bits = 12;

    Rate rate_;
    std::uint64_t multiplier_ = std::uint64_t{random_seed()} << 32 | random_seed() | 1;
    std::string salt_ = random_token();
    std::vector<TokenBucket> entries_{std::size_t{1} << bits};
};

}  // namespace bankshot
