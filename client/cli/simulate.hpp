#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/bots/match_tally.hpp"
#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// What `simulate` shows in a terminal: the totals of many matches, or one match as it is played.
namespace bankshot {

// Holds no timing, so the same flags always give the same text.
[[nodiscard]] std::string totals_as_json(const Totals& totals);

[[nodiscard]] std::string totals_as_text(const Totals& totals, const MatchSettings& settings,
                                         double cpu_seconds);

// Plays one match among bots in real time: drawn on a terminal, and as lines of commentary anywhere else.
void play_live(const MatchSettings& settings, std::uint32_t seed);

[[nodiscard]] std::string introduce(const Rules& rules);

// One plain line, with the period and clock; none for an event too small to mention.
[[nodiscard]] std::optional<std::string> commentate(const World& world, const Rules& rules,
                                                    const Event& event);

// The scoreboard and the rink in ANSI colours. With four lines below, it fits 80 columns by 24.
[[nodiscard]] std::string draw_rink(const World& world, const Rules& rules);

}  // namespace bankshot
