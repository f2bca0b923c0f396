#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "common/net/address.hpp"
#include "common/net/enet/udp.hpp"

namespace bankshot {

// Follows a host name, whose address may change, without ever waiting for the resolver.
class NameWatch {
public:
    NameWatch(Address name, double refresh_seconds)
        : name_{std::move(name)}, refresh_seconds_{refresh_seconds} {}

    // The last address that was found, which stays while look-ups fail.
    std::optional<Endpoint> poll(Time now) {
        if (!lookup_ && now >= next_lookup_) lookup_.emplace(name_.host, name_.port);
        if (!lookup_ || !lookup_->finished()) return endpoint_;
        const auto found = lookup_->found();
        lookup_.reset();
        if (found) endpoint_ = found;
        unknown_ = !endpoint_;
        next_lookup_ =
            after_seconds(now, found ? refresh_seconds_ : std::min(refresh_seconds_, retry_seconds));
        return endpoint_;
    }

    // Whether it has been looked up, and never found.
    [[nodiscard]] bool unknown() const { return unknown_; }

private:
    static constexpr double retry_seconds = 10;

    Address name_;
    double refresh_seconds_;
    std::optional<NameLookup> lookup_;
    Time next_lookup_ = Time::min();
    std::optional<Endpoint> endpoint_;
    bool unknown_ = false;
};

}  // namespace bankshot
