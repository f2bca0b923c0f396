#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "client/controls/action.hpp"
#include "client/platform/window_event.hpp"

// What keys, pads, the mouse and fingers mean to the widgets.
namespace bankshot {

// A menu action, and where it came from.
struct MenuPush {
    Action action = Action::Confirm;
    bool from_pad = false;
    bool edits_text = false;  // in a text field this key would type or move the caret instead
};

// The mouse and its left button, or a finger that is on none of the touch controls.
struct PointerChange {
    TouchPhase phase = TouchPhase::Moved;
    Vec2 position;  // pixels
    bool finger = false;
};

enum class EditKind : std::uint8_t {
    Insert,
    Left,
    Right,
    Home,
    End,
    Backspace,
    Delete,
    SelectAll,
    Copy,
    Cut,
    Paste
};

struct TextEdit {
    EditKind kind = EditKind::Insert;
    std::string text;  // to insert
    bool selects = false;
    bool by_word = false;
};

using MenuEvent = std::variant<MenuPush, PointerChange, TextEdit>;

// What the event does in a text field.
[[nodiscard]] std::optional<TextEdit> text_edit_of(const WindowEvent& event);

}  // namespace bankshot
