#pragma once

#include <optional>
#include <stdexcept>

#include "common/game/rules.hpp"
#include "common/game/shooting.hpp"

// What to shoot at in the lab's lane, and how. Left and right are the shooter's: right is the world's +y.
namespace bankshot {

inline constexpr Rink lab_lane{.half_width = 6, .corner_radius = 2};

inline constexpr double nearest_shot = 2;  // any nearer, and he would stand in the goalie
inline constexpr double furthest_shot = 50;
inline constexpr double fastest_shot = 50;
inline constexpr double highest_target = 3;
inline constexpr double on_ice_height = 0.06;  // a sliding puck hits a target up to this high

enum class Side : std::uint8_t { Left, Right };

template <>
inline constexpr std::array<std::string_view, 2> names_of<Side>{"left", "right"};

struct ShotRequest {
    RuleSet rule_set = RuleSet::Aerial;
    std::optional<Ice> ice;  // none: the rule set's own
    GoalieLevel goalie = GoalieLevel::None;
    double distance = 10;  // from the puck, on the centre line, to the goal line
    double target_x = 0;   // to the right of the middle of the goal
    double target_height = 0;
    double speed = 30;
    std::optional<Side> bank;  // the boards that it goes off
    bool spread = false;       // a direct shot strays from its aim as it does in a match

    [[nodiscard]] bool lifted() const { return target_height > on_ice_height; }

    bool operator==(const ShotRequest&) const = default;
};

// Its text names the cause in one line, and what would work where that helps.
struct ImpossibleShot : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
};

// Power runs from 0, a match's wrist shot, to 1, its full slap shot.
[[nodiscard]] double speed_at_power(double power);

// The rules of a match, in the lane and with one goalie at most.
[[nodiscard]] Rules lane_rules(const ShotRequest& request);

// Throws ImpossibleShot.
[[nodiscard]] PuckPlan aim_shot(const ShotRequest& request);

}  // namespace bankshot
