#pragma once

#include <optional>

#include "common/net/time.hpp"
#include "common/net/webrtc/stun.hpp"

namespace bankshot {

// Asks a STUN server which address and port the routers on the way have given a socket. It asks again from
// time to time, which keeps them from taking that port back, and shows when the address has changed.
class AddressProbe {
public:
    // What to send to the STUN server, if anything is due.
    [[nodiscard]] std::optional<Bytes> poll(Time now);

    // Returns whether the datagram was the answer. Nobody but the STUN server has seen its transaction.
    bool receive(ByteView datagram, Time now);

    // The latest answer.
    [[nodiscard]] std::optional<Endpoint> mapped() const { return mapped_; }

    // Whether several requests in a row have had no answer.
    [[nodiscard]] bool unanswered() const;

private:
    StunTransaction transaction_{};
    int tries_ = 0;  // since the last answer
    Time next_request_ = Time::min();
    std::optional<Endpoint> mapped_;
};

}  // namespace bankshot
