#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/physics/vec2.hpp"

namespace bankshot {

// Named for their places on an Xbox pad; SDL maps every other pad to that layout.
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

// Every gamepad, through SDL's controller mappings. It needs no display. Where SDL cannot start, there
// are no pads.
class Pads {
public:
    Pads();
    ~Pads();

    // Presses and releases since the last call, in order. An unplugged pad lets go of its buttons.
    [[nodiscard]] std::vector<PadPress> poll();

    // Indexed by PadId.
    [[nodiscard]] std::vector<PadState> states() const;

    // `strength` is 0 to 1.
    void rumble(PadId pad, double strength, double seconds);

private:
    struct Port;

    void plug_in(int device_index);

    std::vector<Port> ports_;
};

}  // namespace bankshot
