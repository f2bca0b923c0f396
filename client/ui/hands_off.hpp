#pragma once

#include <algorithm>

#include "client/ui/screen.hpp"

namespace bankshot {

// A page that opens by itself in the middle of play must not take the keys of that play for an answer. It
// keeps its buttons away until the player has pressed nothing for a moment.
class HandsOff {
public:
    // Call this once a frame. Once it is true, it stays so.
    [[nodiscard]] bool check(const Frame& frame) {
        constexpr double moment_seconds = 0.8;
        if (quiet_seconds_ >= moment_seconds) return true;
        const bool pressed =
            frame.devices.pointer_pressed() || std::ranges::any_of(frame.devices.presses(), &Press::down);
        quiet_seconds_ = pressed ? 0 : quiet_seconds_ + frame.seconds;
        return false;
    }

private:
    double quiet_seconds_ = 0;
};

}  // namespace bankshot
