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

// Column by column, each as its differences, which leaves mostly zeros and ones for zstd.
[[nodiscard]] std::string pack_columns(std::span<const ReplaySample> samples);

// Columns from a later release are passed over. None if there are fewer than release 1 wrote.
[[nodiscard]] std::optional<std::vector<ReplaySample>> unpack_columns(std::string_view bytes,
                                                                      std::size_t count);

}  // namespace bankshot
