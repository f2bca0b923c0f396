#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/physics/goalie_cover.hpp"
#include "common/physics/puck.hpp"
#include "common/physics/rink.hpp"

namespace bankshot {

enum class Surface : std::uint8_t {
    Boards,
    Post,
    Crossbar,
    Mesh,
    Ice,
    Body,
    Pads,
    Stick,     // ends the puck's move, so that the game can hand it to that skater
    GoalLine,  // the centre crossed it inside the mouth; nothing is touched
};

// An upright cylinder in the puck's way: a skater's body or reach, or the classic goalie.
struct Obstacle {
    Surface surface = Surface::Body;
    std::uint8_t id = 0;  // the caller's own, given back in the contact
    Vec2 centre;
    Vec2 velocity;
    double radius = 0;
    double top = 0;
    double restitution = 0;
};

// What is near the puck on this tick, besides the rink itself.
struct Traffic {
    std::vector<Obstacle> obstacles;
    std::optional<GoalieCover> goalie;  // aerial rules
};

struct Contact {
    Surface surface = Surface::Boards;
    std::uint8_t id = 0;
    double at = 0;  // share of the tick gone by
    Puck before;
    Puck after;
};

// What happened to the puck in one tick.
struct PuckTrace {
    std::vector<Contact> contacts;
    Losses losses;
};

// Moves a loose puck through one tick. Every collision is swept, so no speed tunnels.
PuckTrace move_puck(Puck& puck, const Rink& rink, const PuckLaws& laws, const Traffic& traffic = {});

// How far along a straight line a puck on the ice gets before the boards or a net stop it: 0 to 1.
[[nodiscard]] double clear_share(const Rink& rink, Vec2 from, Vec2 to);

}  // namespace bankshot
