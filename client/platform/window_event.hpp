#pragma once

#include <variant>

#include "client/platform/keys.hpp"
#include "common/physics/vec2.hpp"

namespace bankshot {

// A key or a mouse button. A click is always preceded by a PointerMoved to its place.
struct KeyChanged {
    Key key = Key::Escape;
    bool down = false;
    bool repeat = false;  // the key was down already
    bool shift = false;
    bool control = false;  // or Command on a Mac
    bool alt = false;
};

// Never a control character.
struct TextTyped {
    char32_t character = 0;
};

struct PointerMoved {
    Vec2 position;  // pixels from the top left
};

struct WheelTurned {
    double notches = 0;  // positive away from the user
};

struct FocusChanged {
    bool focused = false;
};

struct CloseAsked {};

using WindowEvent = std::variant<KeyChanged, TextTyped, PointerMoved, WheelTurned, FocusChanged, CloseAsked>;

}  // namespace bankshot
