#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "common/game/world.hpp"

// The world as rows of whole numbers. One list of its fields serves rounding, snapshots, storing, hashing and
// comparing.
namespace bankshot {

// Rows: the match, the puck, two goalies, the skaters by slot, and the swing and shootout.
inline constexpr std::size_t puck_row = 1;
inline constexpr std::size_t first_skater_row = 4;
inline constexpr std::size_t swing_row = first_skater_row + slot_count;
inline constexpr std::size_t row_count = swing_row + 1;
inline constexpr std::size_t max_fields = 25;

// The puck's and skaters' rows start with velocity x, y and position x, y, in steps of 2^-bits.
inline constexpr int puck_velocity_bits = 16;    // fresh ice takes only 0.0008 m/s a tick
inline constexpr int puck_position_bits = 14;    // a long bank must end within 2 cm
inline constexpr int skater_velocity_bits = 10;  // recoil is 0.057 m/s
inline constexpr int skater_position_bits = 10;
inline constexpr int shot_speed_bits = 4;

using PackedRow = std::array<std::int32_t, max_fields>;

struct PackedWorld {
    Tick tick = 0;
    std::array<PackedRow, row_count> rows{};

    bool operator==(const PackedWorld&) const = default;
};

// Rounds every field to its step, and holds it within its range.
void round_to_wire(World& world);

[[nodiscard]] PackedWorld pack(const World& world);

// None if any field is out of its range.
[[nodiscard]] std::optional<World> unpack(const PackedWorld& packed);

// Each field under a name such as "skater 3 velocity.x", in its own unit. Enums and flags are their numbers.
// A slot that may be missing is 1 to 10, or 0 for none.
using NamedFields = std::map<std::string, double>;

void for_each_field(const World& world, const std::function<void(const std::string&, double)>& visit);

// A field that is not named keeps its default. None if any is out of its range.
[[nodiscard]] std::optional<World> world_from(Tick tick, const NamedFields& fields);

[[nodiscard]] std::uint64_t hash_world(const World& world);

// Such as "skater 3 velocity.x: 12 against 13"; none if the two are the same on the wire.
[[nodiscard]] std::optional<std::string> first_difference(const World& a, const World& b);

}  // namespace bankshot
