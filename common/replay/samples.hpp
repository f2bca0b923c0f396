#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/world.hpp"

// What a replay keeps of a world: all that can be seen or heard, and nothing that only step() needs.
namespace bankshot {

inline constexpr std::size_t sample_columns = 204;

using ReplaySample = std::array<std::int16_t, sample_columns>;

// `tick` counts from the chunk's first sample.
[[nodiscard]] ReplaySample sample_of(const World& world, std::int32_t tick);

// Any sample gives a world that is safe to draw. Its skaters stand still: their speed is not stored.
[[nodiscard]] World world_of(const ReplaySample& sample);

// Column by column, which leaves mostly zeros and ones for zstd. A column is its trend, its first value, and
// then how far each sample is from what the trend foretells:
//
//   0   a constant, so no differences follow
//   1   the last value
//   2   twice the last value, less the one before; for the second sample, the first
//
// A number from -127 to 127 is one signed byte, and any other is 0x80 and two bytes. Sums wrap at 16 bits.
[[nodiscard]] std::string pack_columns(std::span<const ReplaySample> samples);

// Columns from a later release are passed over. None if there are fewer than release 1 wrote.
[[nodiscard]] std::optional<std::vector<ReplaySample>> unpack_columns(std::string_view bytes,
                                                                      std::size_t count);

}  // namespace bankshot
