#pragma once

#include <cstdint>
#include <utility>

#include "common/game/match_settings.hpp"

namespace bankshot {

// A cup starts with handicaps off. If the owner turns them on, that holds for the cup's later matches, and
// the friendlies between them keep the room's own setting. So a room has two modes, and one waits here.
struct CupHandicaps {
    std::int64_t cup = 0;   // the last that the room was lined up for
    bool lined_up = false;  // the cup's mode is the one in the settings
    HandicapMode waiting = HandicapMode::Off;

    // The mode for a match of this cup, which is zero for a friendly, given the mode in the settings.
    [[nodiscard]] HandicapMode mode_for(std::int64_t next_cup, HandicapMode mode) {
        if (lined_up) std::swap(mode, waiting);
        lined_up = next_cup != 0;
        if (!lined_up) return mode;
        if (std::exchange(cup, next_cup) != next_cup) waiting = HandicapMode::Off;
        return std::exchange(waiting, mode);
    }
};

}  // namespace bankshot
