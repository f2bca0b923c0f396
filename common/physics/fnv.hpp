#pragma once

#include <cstdint>

namespace bankshot {

// The FNV-1a hash, in 32 or 64 bits. Replay files and the golden hash fix the algorithm, and no library of
// ours has it. It finds accidents, not forgeries.
template <typename Word>
class Fnv1a {
public:
    constexpr void add(Word value) { hash_ = (hash_ ^ value) * prime; }
    [[nodiscard]] constexpr Word hash() const { return hash_; }

private:
    static constexpr bool wide = sizeof(Word) == sizeof(std::uint64_t);
    static constexpr auto prime = static_cast<Word>(wide ? 0x100000001B3 : 0x01000193);

    Word hash_ = static_cast<Word>(wide ? 0xCBF29CE484222325 : 0x811C9DC5);
};

}  // namespace bankshot
