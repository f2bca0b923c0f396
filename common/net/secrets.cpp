#include "common/net/secrets.hpp"

#include <array>
#include <stdexcept>

#include <sodium.h>

namespace bankshot {

void start_sodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) throw std::runtime_error{"libsodium could not start."};
}

void fill_randomly(void* bytes, std::size_t size) {
    start_sodium();
    randombytes_buf(bytes, size);
}

std::uint32_t random_seed() {
    return random_array<std::array<std::uint32_t, 1>>()[0];
}

std::string random_token() {
    return to_hex(random_array<std::array<std::uint8_t, 16>>());
}

std::string to_hex(ByteView bytes) {
    std::string hex(2 * bytes.size() + 1, '\0');
    return sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
}

void blake2b_into(std::span<std::uint8_t> hash, ByteView message, ByteView key) {
    start_sodium();
    crypto_generichash(hash.data(), hash.size(), message.data(), message.size(), key.data(), key.size());
}

bool same_secret(std::string_view a, std::string_view b) {
    return crypto_verify_32(blake2b<32>(a).data(), blake2b<32>(b).data()) == 0;
}

}  // namespace bankshot
