#pragma once

#include <cstdint>

namespace bankshot {

// The FNV-1a hash, in 32 or 64 bits. Replay files and the golden hash fix the algorithm, and no library of
// ours has it. It finds accidents, not forgeries.
template <typename Word>
class Fnv1a {
public:
    constexpr void add(Word value) { hash_ = (hash_ ^ value) * by_width(0x01000193, 0x100000001B3); }
    [[nodiscard]] constexpr Word hash() const { return hash_; }

private:
    static constexpr Word by_width(std::uint32_t narrow, std::uint64_t wide) {
        return static_cast<Word>(sizeof(Word) == sizeof(wide) ? wide : narrow);
    }

    Word hash_ = by_width(0x811C9DC5, 0xCBF29CE484222325);
};

}  // namespace bankshot
