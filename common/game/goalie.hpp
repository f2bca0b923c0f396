#pragma once

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// The goalies are part of step(), not bots, so that a client predicts their saves.
namespace bankshot {

// Where he stands against a puck at this place: on his arc, square to it.
[[nodiscard]] Vec2 goalie_stance(const World& world, const Rules& rules, Team team, Vec2 puck);

// The way he faces, which is straight out from his net.
[[nodiscard]] Vec2 goalie_facing(const World& world, const Rules& rules, Team team);

// Sets him in his stance against the puck where it lies, with nothing on his mind.
void set_goalie(World& world, const Rules& rules, Team team);

// The puck has a new path. Each goalie carries on as he was until his reaction delay has passed.
void alert_goalies(World& world, const Rules& rules);

// For a shot that has just left: delays his read if any other body is in his line of sight, and says if one
// is.
bool screen_goalie(World& world, const Rules& rules, Slot shooter);

// For a direct shot that has just left: delays his read if it goes to the side that he is leaning away from.
void wrong_foot_goalie(World& world, const Rules& rules);

// The same as alert_goalies() after the boards, which cost him more time and accuracy.
void void_reads(World& world, const Rules& rules, Events& events);

// Lets him watch, read and move for one tick, and pass out a puck that he has held long enough.
void tend_goal(World& world, const Rules& rules, Team team, Events& events);

// He covers a slow puck within his reach, one that a carrier runs into him, and a pass across his
// crease that he saw coming.
void try_freeze(World& world, const Rules& rules, Team team, Events& events);

// Whether the puck, left alone, would enter this team's net.
[[nodiscard]] bool is_on_target(const World& world, const Rules& rules, Team team, const Puck& puck);

}  // namespace bankshot
