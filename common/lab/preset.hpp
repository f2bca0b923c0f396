#pragma once

#include "common/lab/shot_request.hpp"

// The lab's set piece: does a closer bank, which leaves the goalie less time, beat him more often?
namespace bankshot {

inline constexpr std::array preset_distances{8.0, 14.0};
inline constexpr double preset_power = 0.85;

// At the far post, as near it as a puck that comes in so steeply goes in clean.
inline ShotRequest preset_bank(double distance) {
    return {.goalie = GoalieLevel::Elite,
            .distance = distance,
            .target_x = -0.8,
            .speed = speed_at_power(preset_power),
            .bank = Side::Right};
}

}  // namespace bankshot
