#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "common/wire/bytes.hpp"

namespace bankshot {

// Needed once before any other use of libsodium; more calls cost nothing.
void start_sodium();

void fill_randomly(void* bytes, std::size_t size);

template <typename Array>
Array random_array() {
    Array array{};
    fill_randomly(array.data(), sizeof array);
    return array;
}

[[nodiscard]] std::uint32_t random_seed();

// 128 random bits, as hexadecimal digits.
[[nodiscard]] std::string random_token();

// In lower case.
[[nodiscard]] std::string to_hex(ByteView bytes);

void blake2b_into(std::span<std::uint8_t> hash, ByteView message, ByteView key);

// The hash of any array of bytes or letters. With a key, only its holder can work the hash out.
template <std::size_t Size, typename Message>
[[nodiscard]] std::array<std::uint8_t, Size> blake2b(const Message& message, ByteView key = {}) {
    static_assert(sizeof message[0] == 1);
    std::array<std::uint8_t, Size> hash{};
    blake2b_into(hash, {reinterpret_cast<const std::uint8_t*>(message.data()), message.size()}, key);
    return hash;
}

// Takes a time that does not tell how much of a guess was right.
[[nodiscard]] bool same_secret(std::string_view a, std::string_view b);

}  // namespace bankshot
