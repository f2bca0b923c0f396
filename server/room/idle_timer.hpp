#pragma once

#include <optional>
#include <tuple>

#include "common/game/input.hpp"
#include "common/game/tick.hpp"

namespace bankshot {

// How long one player has left his controls untouched. A limit of zero seconds is no limit.
class IdleTimer {
public:
    // Call once per tick. Time passes only while it is `counting`. Returns whether he touched anything.
    bool note(const Input& input, bool counting) {
        // The aim does not count: the camera moves it under a mouse that lies still.
        const auto hands = [](const Input& of) { return std::tuple{of.steer_x, of.steer_y, of.keys()}; };
        const bool touched = hands(input) != hands(last_);
        ticks_ = touched ? 0 : ticks_ + (counting ? 1 : 0);
        last_ = input;
        return touched;
    }

    void restart() { ticks_ = 0; }

    [[nodiscard]] bool over(int limit_seconds) const {
        return limit_seconds > 0 && ticks_ / ticks_per_second >= limit_seconds;
    }

    // The seconds that he has left, during the last quarter of them.
    [[nodiscard]] std::optional<int> warning(int limit_seconds) const {
        if (limit_seconds == 0 || ticks_ <= limit_seconds * 3 / 4 * ticks_per_second) return std::nullopt;
        return limit_seconds - ticks_ / ticks_per_second;
    }

private:
    Input last_;
    std::int32_t ticks_ = 0;
};

}  // namespace bankshot
