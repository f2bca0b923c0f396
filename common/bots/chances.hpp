#pragma once

#include "common/bots/outlook.hpp"
#include "common/physics/ramp.hpp"

// A bot's hockey sense: rough odds, all in goals or in chances from 0 to 1, so that options can be compared.
namespace bankshot {

// The goals that having the puck at this place is worth to us.
[[nodiscard]] double worth_of_place(const Outlook& outlook, Vec2 point);

// The goals that losing it there would cost.
[[nodiscard]] double cost_of_turnover(const Outlook& outlook, Vec2 point);

// The chance that no opponent is on top of a skater who is at this place after `seconds`.
[[nodiscard]] double freedom_at(const Outlook& outlook, Vec2 point, double seconds);

struct Lane {
    Vec2 from;
    Vec2 to;
    double speed = 0;
    double starts_after = 0;  // seconds, for the second leg of a bank
    bool saucer = false;
};

// The chance that no opponent cuts out a pass.
[[nodiscard]] double pass_safety(const Outlook& outlook, const Lane& lane);

// The chance that no opponent blocks a shot.
[[nodiscard]] double chance_unblocked(const Outlook& outlook, Vec2 from, Vec2 target, double speed);

struct ShotChance {
    Vec2 target;
    double unblocked = 0;  // that it reaches the goalie
    double goal = 0;
    bool lift = false;
};

// The best shot from a place. The goalie has `head_start` seconds to move before it leaves.
[[nodiscard]] ShotChance best_shot(const Outlook& outlook, Vec2 from, double speed, double head_start = 0);

}  // namespace bankshot
