#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "common/net/endpoint.hpp"
#include "common/wire/bytes.hpp"

// The little of STUN (RFC 8489) that an ICE-lite server needs. A browser sends a binding request to learn
// whether a path works, and again every few seconds; the server only answers.
//
//   type (2)  length (2)  magic cookie (4)  transaction (12)  attributes: type (2) length (2) value, padded
//   to 4
namespace bankshot {

struct BindingRequest {
    std::array<std::uint8_t, 12> transaction{};
    std::string ufrag;             // the server's half of USERNAME
    std::size_t signed_bytes = 0;  // all that comes before MESSAGE-INTEGRITY
};

// Looks only at the header. No ENet datagram passes.
[[nodiscard]] bool is_stun(ByteView datagram);

[[nodiscard]] std::optional<BindingRequest> decode_binding_request(ByteView datagram);

[[nodiscard]] bool is_signed_with(std::string_view password, const BindingRequest& request,
                                  ByteView datagram);

[[nodiscard]] Bytes encode_binding_response(const BindingRequest& request, Endpoint sender,
                                            std::string_view password);

// Ends a message with MESSAGE-INTEGRITY and FINGERPRINT, and sets its length.
void sign_stun(Bytes& message, std::string_view password);

}  // namespace bankshot
