#pragma once

#include <algorithm>

#include "common/physics/maths.hpp"

namespace bankshot {

// Turns frames into ticks, for a world that is stepped on this machine alone.
class TickTimer {
public:
    // The ticks that fall due in a frame this long. A stall is not made up for.
    [[nodiscard]] int ticks_in(double seconds) {
        constexpr double longest_frame = 0.25;
        share_ += std::min(seconds, longest_frame) * ticks_per_second;
        const auto ticks = static_cast<int>(share_);
        share_ -= ticks;
        return ticks;
    }

    // How far the picture is from the tick before last to the last.
    [[nodiscard]] double share() const { return share_; }

private:
    double share_ = 0;
};

}  // namespace bankshot
