#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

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

// Takes a time that does not tell how much of a guess was right.
[[nodiscard]] bool same_secret(std::string_view a, std::string_view b);

}  // namespace bankshot
