#pragma once

#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// Two ways to make a close game of any group. The room keeps both numbers and writes them into the world.
//
// A person's *handicap* is a level from 0, which is no help. As in golf it works on both sides: their shots
// meet a softer goalie, the other side's meet a sharper one, and their bots play better and the other side's
// worse.
//
// A side with no people stands on a *ladder*, if its bots are `auto`, and moves one step after each match.
namespace bankshot {

struct Scoresheet;

// Under `auto` a newcomer starts in the middle, where even a beginner can score.
inline constexpr int first_handicap = 10;
inline constexpr int max_handicap = 20;

inline constexpr int first_bot_step = 4;  // as `easy`
inline constexpr int max_bot_step = 14;

// How this team's goalie plays against whoever touched the puck last.
[[nodiscard]] GoalieSkill goalie_skill(const World& world, const Rules& rules, Team team);

// How well this team's bots play: 0 is `easy`, 1 is `normal`, and 2 is `hard` and the most.
[[nodiscard]] double bot_strength(const World& world, const Rules& rules, Team team);
[[nodiscard]] double strength_of(BotLevel level);

// The level of the person in this slot after the period that has just ended, or the match that it ended.
[[nodiscard]] int next_handicap(const World& world, const Scoresheet& sheet, Slot slot, SlotSet people);

[[nodiscard]] int next_bot_step(int step, int peoples_goals, int bots_goals);

// What a level adds to a person's rating in the result that is expected of them.
[[nodiscard]] double handicap_points(double level);

}  // namespace bankshot
