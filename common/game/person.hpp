#pragma once

#include <cstdint>
#include <string_view>

#include "common/physics/fnv.hpp"

namespace bankshot {

// Who someone is on one server, whatever his name, address or connection. It comes from the key that his game
// proves on joining. Results are stored under it, so the ways of making one must never change. It has 63
// bits, and so fits any database's integer.
using PersonId = std::uint64_t;

inline constexpr PersonId no_person = 0;  // a bot
inline constexpr PersonId guest_bit = PersonId{1} << 62;

// A guest has no key, and is known only by a name that anyone could give.
constexpr bool is_guest(PersonId person) {
    return (person & guest_bit) != 0;
}

constexpr PersonId keyed_person(std::uint64_t hash) {
    return (hash & (guest_bit - 1)) | 1;
}

constexpr PersonId guest_person(std::string_view name) {
    Fnv1a<std::uint64_t> hash;
    for (const char byte : name) hash.add(static_cast<unsigned char>(byte));
    return keyed_person(hash.hash()) | guest_bit;
}

// One of the people at a shared machine. Number 0 is the one who holds the key.
constexpr PersonId companion_of(PersonId person, std::uint32_t number) {
    Fnv1a<std::uint64_t> hash;
    hash.add(person);
    hash.add(std::uint64_t{number} << 1);
    return number == 0 ? person : keyed_person(hash.hash()) | (person & guest_bit);
}

}  // namespace bankshot
