#include "common/net/secrets.hpp"

#include <array>
#include <stdexcept>

#include <sodium.h>

namespace bankshot {
namespace {

auto hash_of(std::string_view text) {
    std::array<std::uint8_t, crypto_generichash_BYTES> hash{};
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const std::uint8_t*>(text.data()),
                       text.size(), nullptr, 0);
    return hash;
}

}  // namespace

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
    const auto bytes = random_array<std::array<std::uint8_t, 16>>();
    std::array<char, 2 * sizeof bytes + 1> digits{};
    return sodium_bin2hex(digits.data(), digits.size(), bytes.data(), bytes.size());
}

bool same_secret(std::string_view a, std::string_view b) {
    start_sodium();
    return sodium_memcmp(hash_of(a).data(), hash_of(b).data(), crypto_generichash_BYTES) == 0;
}

}  // namespace bankshot
