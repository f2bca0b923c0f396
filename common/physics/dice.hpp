#pragma once

#include <cstdint>

namespace bankshot {

// Random draws that are the same on every machine. The game makes fresh dice from (seed, tick, purpose)
// for each decision, so one mispredicted draw spoils no later one.
class Dice {
public:
    constexpr Dice(std::uint32_t seed, std::uint32_t tick, std::uint32_t purpose)
        : state_{mix(mix(std::uint64_t{seed} << 32 | tick) + purpose)} {}

    constexpr std::uint64_t bits() { return mix(state_ += 0x9E3779B97F4A7C15); }

    // In [0, 1).
    constexpr double uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * uniform(); }
    constexpr bool chance(double probability) { return uniform() < probability; }

    // Twelve uniform draws sum to a variance of exactly one, with no logarithm needed.
    constexpr double normal(double sigma) {
        double sum = -6;
        for (int draw = 0; draw < 12; ++draw) sum += uniform();
        return sum * sigma;
    }

private:
    // The SplitMix64 finaliser.
    static constexpr std::uint64_t mix(std::uint64_t value) {
        value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
        value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
        return value ^ (value >> 31);
    }

    std::uint64_t state_;
};

}  // namespace bankshot
