#pragma once

#include <optional>

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// Shots and passes. The plans are public so that the guide on the ice, the bots and step() all agree.
namespace bankshot {

struct PuckPlan {
    Flight flight = Flight::Shot;
    Puck launch;
    Vec2 target;
    std::optional<Slot> receiver;
    std::optional<Vec2> bank_contact;  // none if no bank was asked for or none exists: it then goes direct
};

// How much of a full slap shot is wound up: 0 for a wrist shot, up to 1.
[[nodiscard]] double shot_power(const Skater& skater, const Rules& rules);
[[nodiscard]] double shot_speed(const StickTuning& stick, double power);
// The sigma of a direct shot's angle.
[[nodiscard]] double shot_spread(const StickTuning& stick, double power);
// The launch, turned by this tick's draw from that spread. A lifted one also strays half as much in height.
[[nodiscard]] Puck strayed(const World& world, Puck launch, double spread);

// The shot that this skater would take now, before its random spread. A bank goes to the point of the goal
// mouth nearest the line of aim.
[[nodiscard]] PuckPlan plan_shot(const World& world, const Rules& rules, Slot shooter, const Input& input);

// The pass that he would make now: to the teammate nearest the aim, with lead. With no teammate, or for a
// bank with none near the aim, it goes to the aim point itself.
[[nodiscard]] PuckPlan plan_pass(const World& world, const Rules& rules, Slot passer, const Input& input);

// Sends the puck off exactly as planned. The skater recoils, and the goalies start to react.
Event release_puck(World& world, const Rules& rules, Slot slot, const PuckPlan& plan);

// How far from his centre this skater can tip the puck as it is moving now; zero if he cannot. It takes a
// teammate's shot, a place in front of their net, and Shoot held.
[[nodiscard]] double tipping_reach(const World& world, const Rules& rules, Slot slot);

// Parts of step(). `before` is the skater's input of the tick before.
void work_stick(World& world, const Rules& rules, Slot slot, const Input& before, Events& events);
void shoot_one_timer(World& world, const Rules& rules, Slot slot, Events& events);
void tip_puck(World& world, const Rules& rules, Slot slot, Events& events);

}  // namespace bankshot
