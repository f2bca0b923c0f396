#pragma once

#include <array>
#include <optional>

#include "common/physics/puck.hpp"

// The aerial goalie: regions of an upright plane, in place of the classic disc.
namespace bankshot {

// Metres from the middle of the goalie, positive to his glove side, and metres above the ice.
struct CoveredRegion {
    double from;
    double to;
    double bottom;
    double top;
};

inline constexpr CoveredRegion goalie_pads{-0.62, 0.62, 0, 0.30};
inline constexpr CoveredRegion goalie_body{-0.34, 0.34, 0, 1.30};
inline constexpr CoveredRegion goalie_glove{0.34, 0.62, 0.42, 1.02};
inline constexpr CoveredRegion goalie_blocker{-0.58, -0.34, 0.36, 0.98};
inline constexpr std::array covered_regions{goalie_pads, goalie_body, goalie_glove, goalie_blocker};

struct GoalieCover {
    Vec2 centre;
    Vec2 facing;  // unit normal of his plane, away from the net; the glove is a quarter turn from it
    // The random parts of a rebound, drawn by the caller.
    double scatter = 0;  // N(0, 1)
    double pop = 0;      // U(0, 1)
};

// The share of `seconds` after which the puck crosses a covered region from the front.
[[nodiscard]] std::optional<double> sweep_cover(const GoalieCover& goalie, const Puck& puck, double seconds);

void rebound_off_cover(Puck& puck, const GoalieCover& goalie, const PuckLaws& laws);

}  // namespace bankshot
