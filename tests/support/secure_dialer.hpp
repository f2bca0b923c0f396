#pragma once

#include <string>

#include "common/net/dialer.hpp"
#include "common/net/secure.hpp"

namespace bankshot {

// The usual way for a Session to reach its server: this system's dial(), with our encryption over it.
[[nodiscard]] inline auto secure_dialer(const Address& address, const Faults& faults = {}) {
    return [=](const std::string& server_key) {
        return secure_client(dial(address, faults), server_key, address);
    };
}

}  // namespace bankshot
