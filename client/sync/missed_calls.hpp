#pragma once

#include "common/game/event.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// After a long outage or a new connection the next snapshot is whole, and has lost the events between. Of
// those, a goal and the end of a period or match matter, and the two worlds show them. These are the ones
// that are not among the `told`, dated to the later world.
[[nodiscard]] Events missed_calls(const World& before, const World& after, const Events& told);

}  // namespace bankshot
