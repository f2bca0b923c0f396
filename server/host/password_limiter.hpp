#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "common/net/token_bucket.hpp"

namespace bankshot {

// Slows down an address that keeps getting passwords or room codes wrong.
class PasswordLimiter {
public:
    // Everyone at a LAN party may mistype once.
    explicit PasswordLimiter(std::uint32_t max_per_address) {
        rate_.burst = std::max(max_per_address / 2.0, 4.0);
        rate_.per_second = rate_.burst / 160;
    }

    [[nodiscard]] bool allowed(const std::string& address, Time now) const {
        const auto found = wrong_.find(address);
        return found == wrong_.end() || TokenBucket{found->second}.take(rate_, now);
    }

    void note_wrong(const std::string& address, Time now) { wrong_[address].take(rate_, now); }

    // Forgets the addresses that have a full bucket again.
    void sweep(Time now) {
        std::erase_if(wrong_, [now](const auto& entry) { return TokenBucket{entry.second}.take({}, now); });
    }

private:
    Rate rate_;
    std::map<std::string, TokenBucket> wrong_;
};

}  // namespace bankshot
