#include "common/net/webrtc/stun.hpp"

#include <algorithm>
#include <bit>

#include <boost/crc.hpp>
#include <openssl/crypto.h>
#include <openssl/hmac.h>

namespace bankshot {
namespace {

constexpr std::size_t stun_header_bytes = 20;
constexpr std::size_t attribute_header_bytes = 4;
constexpr std::array<std::uint8_t, 4> magic_cookie{0x21, 0x12, 0xA4, 0x42};

constexpr std::size_t binding_request_type = 0x0001;
constexpr std::size_t binding_indication_type = 0x0011;
constexpr std::size_t binding_response_type = 0x0101;
constexpr std::size_t username_type = 0x0006;
constexpr std::size_t integrity_type = 0x0008;
constexpr std::size_t mapped_address_type = 0x0020;
constexpr std::size_t fingerprint_type = 0x8028;
constexpr std::uint32_t fingerprint_mask = 0x5354554E;
constexpr std::size_t ipv4_family = 1;
constexpr std::size_t mapped_ipv4_bytes = 8;

using Integrity = std::array<std::uint8_t, 20>;

std::size_t read_16(ByteView bytes, std::size_t at) {
    return std::size_t{bytes[at]} << 8 | bytes[at + 1];
}

void append_16(Bytes& bytes, std::initializer_list<std::size_t> values) {
    for (const std::size_t value : values) {
        bytes.push_back(static_cast<std::uint8_t>(value >> 8));
        bytes.push_back(static_cast<std::uint8_t>(value));
    }
}

// Both checks cover a header whose length counts the attribute that is about to hold them.
void count_next_attribute(Bytes& message, std::size_t value_bytes) {
    const std::size_t length = message.size() - stun_header_bytes + attribute_header_bytes + value_bytes;
    message[2] = static_cast<std::uint8_t>(length >> 8);
    message[3] = static_cast<std::uint8_t>(length);
}

Integrity integrity_of(Bytes message, std::string_view password) {
    Integrity integrity{};
    count_next_attribute(message, integrity.size());
    HMAC(EVP_sha1(), password.data(), static_cast<int>(password.size()), message.data(), message.size(),
         integrity.data(), nullptr);
    return integrity;
}

bool is_stun_of_type(std::size_t type, ByteView datagram) {
    return datagram.size() >= stun_header_bytes && read_16(datagram, 0) == type &&
           read_16(datagram, 2) == datagram.size() - stun_header_bytes &&
           std::ranges::equal(datagram.subspan(4, 4), magic_cookie);
}

Bytes stun_header(std::size_t type, const StunTransaction& transaction) {
    Bytes message;
    append_16(message, {type, 0, read_16(magic_cookie, 0), read_16(magic_cookie, 2)});
    for (const std::uint8_t byte : transaction) message.push_back(byte);
    return message;
}

// The value of the first attribute of that type.
std::optional<ByteView> find_attribute(std::size_t type, ByteView message) {
    for (std::size_t at = stun_header_bytes; at + attribute_header_bytes <= message.size();) {
        const std::size_t length = read_16(message, at + 2);
        if (at + attribute_header_bytes + length > message.size()) break;
        if (read_16(message, at) == type) return message.subspan(at + attribute_header_bytes, length);
        at += attribute_header_bytes + (length + 3) / 4 * 4;
    }
    return std::nullopt;
}

}  // namespace

bool is_stun(ByteView datagram) {
    return is_stun_of_type(binding_request_type, datagram);
}

std::optional<BindingRequest> decode_binding_request(ByteView datagram) {
    const auto integrity = is_stun(datagram) ? find_attribute(integrity_type, datagram) : std::nullopt;
    if (!integrity || integrity->size() != Integrity{}.size()) return std::nullopt;
    BindingRequest request;
    std::ranges::copy(datagram.subspan(8, request.transaction.size()), request.transaction.begin());
    request.signed_bytes =
        static_cast<std::size_t>(integrity->data() - datagram.data()) - attribute_header_bytes;
    if (const auto name = find_attribute(username_type, datagram.first(request.signed_bytes)))
        request.ufrag.assign(name->begin(), std::ranges::find(*name, ':'));
    return request;
}

bool is_signed_with(std::string_view password, const BindingRequest& request, ByteView datagram) {
    const ByteView covered = datagram.first(request.signed_bytes);
    const Integrity expected = integrity_of({covered.begin(), covered.end()}, password);
    return CRYPTO_memcmp(expected.data(), &datagram[covered.size() + attribute_header_bytes],
                         expected.size()) == 0;
}

Bytes encode_binding_response(const BindingRequest& request, Endpoint sender, std::string_view password) {
    Bytes message = stun_header(binding_response_type, request.transaction);
    const auto ip = std::bit_cast<std::array<std::uint8_t, 4>>(sender.ip);
    append_16(message,
              {mapped_address_type, mapped_ipv4_bytes, ipv4_family, sender.port ^ read_16(magic_cookie, 0),
               read_16(ip, 0) ^ read_16(magic_cookie, 0), read_16(ip, 2) ^ read_16(magic_cookie, 2)});
    sign_stun(message, password);
    return message;
}

void sign_stun(Bytes& message, std::string_view password) {
    const Integrity integrity = integrity_of(message, password);
    append_16(message, {integrity_type, integrity.size()});
    message.insert(message.end(), integrity.begin(), integrity.end());

    count_next_attribute(message, sizeof fingerprint_mask);
    boost::crc_32_type crc;
    crc.process_bytes(message.data(), message.size());
    const std::uint32_t check = crc.checksum() ^ fingerprint_mask;
    append_16(message, {fingerprint_type, sizeof check, check >> 16, check});
}

Bytes encode_address_request(const StunTransaction& transaction) {
    return stun_header(binding_request_type, transaction);
}

std::optional<Endpoint> decode_mapped_address(ByteView datagram, const StunTransaction& transaction) {
    if (!is_stun_of_type(binding_response_type, datagram) ||
        !std::ranges::equal(datagram.subspan(8, transaction.size()), transaction))
        return std::nullopt;
    const auto value = find_attribute(mapped_address_type, datagram);
    if (!value || value->size() != mapped_ipv4_bytes || (*value)[1] != ipv4_family) return std::nullopt;
    std::array<std::uint8_t, 4> ip = magic_cookie;
    for (std::size_t at = 0; at < ip.size(); ++at) ip[at] ^= (*value)[4 + at];
    return Endpoint{std::bit_cast<std::uint32_t>(ip),
                    static_cast<std::uint16_t>(read_16(*value, 2) ^ read_16(magic_cookie, 0))};
}

Bytes encode_punch() {
    return stun_header(binding_indication_type, {});
}

bool is_punch(ByteView datagram) {
    return is_stun_of_type(binding_indication_type, datagram);
}

}  // namespace bankshot
