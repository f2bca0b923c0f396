#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "common/cli/allowed_values.hpp"
#include "common/game/kit.hpp"
#include "common/game/match_settings.hpp"
#include "common/wire/bytes.hpp"

// The table of all that people choose about a match and its room. Flags, variables, configuration files, the
// player's settings, the wire, stored matches and the Match settings page all walk it, so a new setting takes
// one row in settings.cpp and one field in proto/settings.proto.
namespace bankshot {

namespace proto {
class MatchSettings;
class RoomOptions;
}  // namespace proto

inline constexpr int max_spectator_delay_s = 60;
// ENet has 4,095 slots, and some are kept for saying that the server is full.
inline constexpr int max_clients = 4000;

// Who plays after a match.
enum class NextMatchMode : std::uint8_t { Same, WinnerStays, Rotate };

template <>
inline constexpr std::array<std::string_view, 3> names_of<NextMatchMode>{"same", "winner-stays", "rotate"};

// What the owner may change at any time.
struct RoomOptions {
    bool teams_locked = false;
    bool people_at_home = false;                  // all on one team, against the bots
    bool pause_for_dropped = false;               // instead of a bot's covering for them
    std::optional<std::uint32_t> max_spectators;  // none: the server's limit
    int spectator_delay_s = 0;
    bool owner_starts = false;  // being ready starts no countdown
    bool no_rotation = false;   // nobody makes way for the queue at a break
    NextMatchMode next_match = NextMatchMode::Same;

    bool operator==(const RoomOptions&) const = default;
};

// One row. `Owner` is MatchSettings or RoomOptions.
template <typename Owner>
struct Setting {
    using Value = AllowedValues::Value;
    using Proto =
        std::conditional_t<std::is_same_v<Owner, MatchSettings>, proto::MatchSettings, proto::RoomOptions>;

    std::string_view key;  // period_seconds is also --period-seconds and BANKSHOT_PERIOD_SECONDS
    std::string_view label;
    std::string_view help;
    AllowedValues allowed;
    Value (*get)(const Owner&);
    void (*set)(Owner&, Value);
    Value (*read)(const Proto&);
    void (*write)(Proto&, Value);
    std::vector<int> steps;                          // that a screen offers; empty: every allowed value
    std::string (*wording)(const Owner&) = nullptr;  // on a screen; none: as it is spelled

    [[nodiscard]] bool is_switch() const { return allowed.words.empty() && allowed.max == 1; }
    [[nodiscard]] std::string shown(const Owner& owner) const;
};

// The rows, in the order in which screens and --help list them.
template <typename Owner>
[[nodiscard]] std::span<const Setting<Owner>> settings_of();

// There must be one with this key.
template <typename Owner>
[[nodiscard]] const Setting<Owner>& setting_named(std::string_view key);

// For an enum with `names_of`, or an optional one.
template <typename Field>
constexpr AllowedValues words_for(std::string_view none = {}) {
    if constexpr (std::is_enum_v<Field>) {
        return AllowedValues::one_of(names_of<Field>, none);
    } else {
        return words_for<typename Field::value_type>(none);
    }
}

// A MatchSettings, RoomOptions or Kits as it is stored. Loading it back does not hold it to the table's
// ranges, which may have narrowed since. None if the bytes are damaged.
template <typename Settings>
[[nodiscard]] Bytes store_settings(Settings settings);
template <typename Settings>
[[nodiscard]] std::optional<Settings> load_settings(ByteView bytes);

// The same inside another stored message.
void store_settings(const MatchSettings& settings, proto::MatchSettings& stored);
[[nodiscard]] MatchSettings load_settings(const proto::MatchSettings& stored);

}  // namespace bankshot
