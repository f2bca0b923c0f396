#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/game/team.hpp"

namespace bankshot {

// These values are sent and stored: add new ones at the end.
enum class RuleSet : std::uint8_t { Classic, Aerial };
enum class Ice : std::uint8_t { Standard, Chopped, Fresh };
enum class GoalieLevel : std::uint8_t { None, Rookie, Pro, Elite };
enum class BotLevel : std::uint8_t { None, Easy, Normal, Hard, Auto };  // Auto: see handicap.hpp
enum class GameMode : std::uint8_t { Match, Shootout };
enum class TieBreak : std::uint8_t { SuddenDeath, Shootout };
enum class HandicapMode : std::uint8_t { Off, Manual, Auto };
enum class RinkSize : std::uint8_t { Full, Small, Auto };

// The words for an enum's values, in order, as flags and files spell them.
template <typename Enum>
inline constexpr auto names_of = nullptr;
template <>
inline constexpr std::array<std::string_view, 2> names_of<RuleSet>{"classic", "aerial"};
template <>
inline constexpr std::array<std::string_view, 3> names_of<Ice>{"standard", "chopped", "fresh"};
template <>
inline constexpr std::array<std::string_view, 4> names_of<GoalieLevel>{"none", "rookie", "pro", "elite"};
template <>
inline constexpr std::array<std::string_view, 5> names_of<BotLevel>{"none", "easy", "normal", "hard", "auto"};
template <>
inline constexpr std::array<std::string_view, 2> names_of<GameMode>{"match", "shootout"};
template <>
inline constexpr std::array<std::string_view, 2> names_of<TieBreak>{"sudden-death", "shootout"};
template <>
inline constexpr std::array<std::string_view, 3> names_of<HandicapMode>{"off", "manual", "auto"};
template <>
inline constexpr std::array<std::string_view, 3> names_of<RinkSize>{"full", "small", "auto"};

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of<Enum>[static_cast<std::size_t>(value)];
}

constexpr Ice usual_ice(RuleSet rule_set) {
    return rule_set == RuleSet::Aerial ? Ice::Chopped : Ice::Standard;
}

inline constexpr int usual_team_size = 3;

// What people choose about a match. Each field has its row in common/wire/settings.cpp.
struct MatchSettings {
    RuleSet rule_set = RuleSet::Classic;
    std::optional<Ice> ice;        // none: the rule set's own
    std::optional<int> team_size;  // none: the usual size, growing with the people present
    int periods = 3;
    int period_seconds = 180;
    std::optional<int> overtime_seconds;  // none: sudden death has no limit; 0: a draw stands
    PerTeam<GoalieLevel> goalies{GoalieLevel::Pro, GoalieLevel::Pro};
    PerTeam<BotLevel> bots{BotLevel::Auto, BotLevel::Auto};
    GameMode mode = GameMode::Match;
    std::optional<int> score_limit;  // the first team to this many goals wins at once
    TieBreak tie =
        TieBreak::SuddenDeath;  // a shootout follows a limited sudden death, and replaces any other
    bool timers = true;         // against stalling and camping
    RinkSize rink = RinkSize::Auto;
    // Nobody chooses this: fit_rink() sets it. It is sent and stored with the choices, so that a replay or a
    // result still knows which rink `auto` took.
    bool few_skaters = false;
    bool follow = true;  // control follows the puck
    HandicapMode handicaps = HandicapMode::Auto;

    bool operator==(const MatchSettings&) const = default;
};

// Tells the `auto` rink how many will play. Until then it is the full one.
[[nodiscard]] constexpr MatchSettings fit_rink(MatchSettings settings, int skaters_a_side) {
    settings.few_skaters = skaters_a_side <= 2;
    return settings;
}

[[nodiscard]] constexpr bool on_small_rink(const MatchSettings& settings) {
    return settings.rink == RinkSize::Auto ? settings.few_skaters : settings.rink == RinkSize::Small;
}

}  // namespace bankshot
