#pragma once

#include <array>
#include <cstdint>

#include "common/game/team.hpp"
#include "common/physics/vec2.hpp"

namespace bankshot {

// Saved rooms store these values: never change or reuse one.
enum class Button : std::uint16_t {
    Shoot = 1 << 0,   // fires on release; held while a pass arrives, it is a one-timer
    Pass = 1 << 1,    // without the puck, calls for it or switches skaters
    Check = 1 << 2,   // a poke, or a body check when skating into the carrier
    Sprint = 1 << 3,  //
    Bank = 1 << 4,    // while held, shots and passes go off the side boards
    Lift = 1 << 5,    // while held under aerial rules, shots go high and passes are saucers
    // These two are not keys. They say who is at the controls, for follow.hpp.
    Follow = 1 << 6,  // a person who follows the puck, and does not keep to one skater
    Bot = 1 << 7,     // a bot, whose skater a person may take over
};

// One skater's controls for one tick, from a person or a bot. It says only what is held: the game finds
// presses by comparing with the tick before, so repeating an input never repeats a press.
struct Input {
    std::int8_t steer_x = 0;
    std::int8_t steer_y = 0;
    std::int16_t aim_x = 0;
    std::int16_t aim_y = 0;
    std::uint16_t buttons = 0;

    // The way to skate, of length 0 to 1.
    [[nodiscard]] Vec2 steer() const;
    void set_steer(Vec2 steer);

    // A point on the rink, not a direction: it holds still while a skater lines up, which others can predict.
    [[nodiscard]] Vec2 aim() const;
    void set_aim(Vec2 point);

    [[nodiscard]] bool holds(Button button) const {
        return (buttons & static_cast<std::uint16_t>(button)) != 0;
    }
    void set(Button button, bool held = true);

    // The buttons that a hand is holding.
    [[nodiscard]] std::uint16_t keys() const { return buttons % static_cast<std::uint16_t>(Button::Follow); }

    bool operator==(const Input&) const = default;
};

using Inputs = std::array<Input, slot_count>;

}  // namespace bankshot
