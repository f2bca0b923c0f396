#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "common/net/endpoint.hpp"
#include "common/wire/bytes.hpp"

// The little of STUN (RFC 8489) that we need. A browser sends a signed binding request to learn whether a
// path works, and again every few seconds, and the server answers. An unsigned one asks a STUN server for its
// sender's address.
//
//   type (2)  length (2)  magic cookie (4)  transaction (12)  attributes: type (2) length (2) value, padded
//   to 4
namespace bankshot {

using StunTransaction = std::array<std::uint8_t, 12>;

struct BindingRequest {
    StunTransaction transaction{};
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

[[nodiscard]] Bytes encode_address_request(const StunTransaction& transaction);

// None unless the datagram answers that request with an IPv4 address.
[[nodiscard]] std::optional<Endpoint> decode_mapped_address(ByteView datagram,
                                                            const StunTransaction& transaction);

// A datagram that only has to leave, so that our router lets its receiver in. It is a binding indication,
// which nobody answers, and nothing in it is a visitor's choice.
[[nodiscard]] Bytes encode_punch();
[[nodiscard]] bool is_punch(ByteView datagram);

}  // namespace bankshot
