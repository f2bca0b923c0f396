#pragma once

#include <cstdint>
#include <optional>

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// The course of a match: warm-up, faceoffs, the clock, goals, sudden death, the shootout and the
// final score.
namespace bankshot {

// An open-ended warm-up with this many skaters a side.
[[nodiscard]] World make_world(const Rules& rules, std::uint32_t seed, int team_size);

// Clears the score and goes back to an open-ended warm-up with the same skaters.
void begin_warm_up(World& world, const Rules& rules);

// Lines up for the opening faceoff. A warm-up does this itself when its `phase_ticks` run out.
void begin_match(World& world, const Rules& rules);

// Whether a warm-up is in its last three seconds, in which the players put their hands on the keys.
[[nodiscard]] inline bool is_about_to_start(const MatchState& match) {
    return match.phase == Phase::WarmUp && match.phase_ticks > 0 && match.phase_ticks <= to_ticks(3);
}

[[nodiscard]] bool in_sudden_death(const World& world, const Rules& rules);

// Whether a level score after this period leads to a shootout.
[[nodiscard]] bool shootout_is_next(const World& world, const Rules& rules);

// Rounds of a shootout before it goes on one round at a time.
[[nodiscard]] int shootout_rounds(const Rules& rules);

// Left in this period, or for this attempt of a shootout; none in a sudden death without limit.
[[nodiscard]] std::optional<std::int32_t> clock_ticks_left(const World& world, const Rules& rules);

// None while the score is level.
[[nodiscard]] std::optional<Team> leader(const World& world);

// Parts of step().
void award_goal(World& world, const Rules& rules, double end, Events& events);
void keep_time(World& world, const Rules& rules, Events& events);

}  // namespace bankshot
