#pragma once

#include "common/lab/shot.hpp"

namespace bankshot {

enum class Detail : std::uint8_t { Figures, Moments };

// Steps a world in which a shot has just left for the net at +x, and measures it. The arrival is where the
// puck first met the goal line, the iron or the goalie.
[[nodiscard]] Shot observe_shot(const World& released, const Rules& rules, Detail detail);

}  // namespace bankshot
