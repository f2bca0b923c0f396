#pragma once

#include "common/physics/vec2.hpp"

namespace bankshot {

// A thumb is never still, and every change of steering is a datagram to the server and one to each player. So
// the steering stays where it is while the thumb only trembles about it. A real move is followed at once, and
// a small one within a few ticks, by when it has usually ended and takes one step instead of several.
//
//   thumb     0.50  0.53  0.48  0.62  0.63  0.62  0.20
//   steering  0.50  0.50  0.50  0.50  0.50  0.62  0.20
class SettledStick {
public:
    // Call once per tick, with the stick past its dead zone.
    [[nodiscard]] Vec2 settle(Vec2 thumb) {
        const double gap = distance(thumb, held_);
        strain_ = gap > tremor ? strain_ + gap : 0;
        // Starting, letting go and reaching full speed are felt, so they never wait.
        const bool starts = held_ == Vec2{} && gap > tremor;
        const bool reaches_rim = length(thumb) >= rim && length(held_) < rim;
        if (starts || thumb == Vec2{} || reaches_rim || strain_ >= move) {
            held_ = thumb;
            strain_ = 0;
        }
        return held_;
    }

private:
    // In shares of a full push. At the rim the first is under 5 degrees, and the second is 20.
    static constexpr double tremor = 0.08;
    static constexpr double move = 0.35;
    static constexpr double rim = 0.99;

    Vec2 held_;
    double strain_ = 0;  // the gap, summed over the ticks for which it has been more than a tremor
};

}  // namespace bankshot
