#pragma once

#include <cstdint>
#include <string>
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
    char letter = 0;  // 'a' to 'z' if the layout has one on this key: shortcuts follow letters, not places
};

// Never a control character.
struct TextTyped {
    char32_t character = 0;
};

struct TextPasted {
    std::string text;  // UTF-8
};

struct PointerMoved {
    Vec2 position;  // pixels from the top left
};

enum class TouchPhase : std::uint8_t { Began, Moved, Ended, Cancelled };

// A finger. It raises no mouse events.
struct TouchChanged {
    int finger = 0;  // the same from Began to Ended
    TouchPhase phase = TouchPhase::Began;
    Vec2 position;  // pixels from the top left
};

struct WheelTurned {
    double notches = 0;  // positive away from the user
};

struct FocusChanged {
    bool focused = false;
};

// The user has left or entered full screen by the system's own means.
struct FullScreenChanged {
    bool full_screen = false;
};

struct FileDropped {
    std::string path;  // UTF-8
};

struct CloseAsked {};

using WindowEvent = std::variant<KeyChanged, TextTyped, TextPasted, PointerMoved, TouchChanged, WheelTurned,
                                 FocusChanged, FullScreenChanged, FileDropped, CloseAsked>;

}  // namespace bankshot
