#pragma once

#include <algorithm>
#include <optional>

#include "common/game/handicap.hpp"

namespace bankshot {

// What is kept of one person from night to night, so that their next match is a close one.
struct Levels {
    std::optional<int> handicap;    // none until a result has moved it or someone has set it
    int bot_step = first_bot_step;  // of the bots that they meet when the other side has no people

    // The handicap that they play with under this setting.
    [[nodiscard]] int handicap_under(HandicapMode mode) const {
        return mode == HandicapMode::Off ? 0
                                         : handicap.value_or(mode == HandicapMode::Auto ? first_handicap : 0);
    }

    // For levels that were stored, perhaps by a release that had a longer scale.
    [[nodiscard]] Levels in_range() const {
        return {handicap ? std::optional{std::clamp(*handicap, 0, max_handicap)} : std::nullopt,
                std::clamp(bot_step, 1, max_bot_step)};
    }

    bool operator==(const Levels&) const = default;
};

}  // namespace bankshot
