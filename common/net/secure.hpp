#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "common/net/address.hpp"
#include "common/net/identity.hpp"
#include "common/net/token_bucket.hpp"
#include "common/net/transport.hpp"
#include "common/wire/handshake.hpp"

// Encryption, as a transport over another. A peer is Opened only once the keys are agreed, and every
// message that comes out was sent by that peer, unaltered, and comes out once.
namespace bankshot {

// Each costs a signature and a key exchange. Those over the rate wait their turn, and matches go on.
inline constexpr Rate max_handshake_rate{.per_second = 500, .burst = 32};

// A client of another version is told `version`, and refused.
[[nodiscard]] std::unique_ptr<Transport> secure_server(std::unique_ptr<Transport> plain,
                                                       const Identity& identity, ServerVersion version = {});

// With a `server_key` (a fingerprint), any other server is refused before anything secret is sent. `dialled`
// is for the link that is offered if the versions differ.
[[nodiscard]] std::unique_ptr<Transport> secure_client(std::unique_ptr<Transport> plain,
                                                       std::string server_key = {}, Address dialled = {},
                                                       Version version = {});

}  // namespace bankshot
