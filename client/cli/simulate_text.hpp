#pragma once

#include <optional>
#include <string>

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// A match as a terminal shows it.
namespace bankshot {

[[nodiscard]] std::string introduce(const Rules& rules);

// One plain line, with the period and clock; none for an event too small to mention.
[[nodiscard]] std::optional<std::string> commentate(const World& world, const Rules& rules,
                                                    const Event& event);

// The scoreboard and the rink in ANSI colours. With four lines below, it fits 80 columns by 24.
[[nodiscard]] std::string draw_rink(const World& world, const Rules& rules);

}  // namespace bankshot
