#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/physics/vec2.hpp"

namespace bankshot {

// Named for their places on an Xbox pad, whatever is printed on them.
enum class PadButton : std::uint8_t {
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftStick,
    RightStick,
    LeftBumper,
    RightBumper,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger,
    RightTrigger,
};

// A pad that is plugged in takes the number of one that was unplugged, its own if it had one,
// so a player keeps his skater through a loose cable or a flat battery.
using PadId = std::size_t;

struct PadState {
    bool plugged_in = false;
    Vec2 left_stick;  // -1 to 1, with y downwards and no dead zone
    Vec2 right_stick;
};

struct PadPress {
    PadId pad = 0;
    PadButton button = PadButton::A;
    bool down = false;

    bool operator==(const PadPress&) const = default;
};

// Every gamepad.
class Pads {
public:
    virtual ~Pads() = default;

    // Presses and releases since the last call, in order. An unplugged pad lets go of its buttons.
    [[nodiscard]] virtual std::vector<PadPress> poll() = 0;

    // Indexed by PadId.
    [[nodiscard]] virtual std::vector<PadState> states() const = 0;

    // `strength` is 0 to 1.
    virtual void rumble(PadId pad, double strength, double seconds) = 0;
};

}  // namespace bankshot
