#include "client/platform/keys.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace bankshot {
namespace {

std::vector<KeyRow> make_key_table() {
    std::vector<KeyRow> rows{
        {Key::Escape, "escape", "Escape", "Escape", "Escape"},
        {Key::Enter, "enter", "Enter", "Enter", "Return"},
        {Key::Enter, "enter", "Enter", "NumpadEnter", "KP_Enter"},
        {Key::Space, "space", "Space", "Space", "space"},
        {Key::Tab, "tab", "Tab", "Tab", "Tab"},
        {Key::Backspace, "backspace", "Backspace", "Backspace", "BackSpace"},
        {Key::Insert, "insert", "Insert", "Insert", "Insert"},
        {Key::Delete, "delete", "Delete", "Delete", "Delete"},
        {Key::Home, "home", "Home", "Home", "Home"},
        {Key::End, "end", "End", "End", "End"},
        {Key::PageUp, "page_up", "Page Up", "PageUp", "Prior"},
        {Key::PageDown, "page_down", "Page Down", "PageDown", "Next"},
        {Key::Left, "left", "Left", "ArrowLeft", "Left"},
        {Key::Right, "right", "Right", "ArrowRight", "Right"},
        {Key::Up, "up", "Up", "ArrowUp", "Up"},
        {Key::Down, "down", "Down", "ArrowDown", "Down"},
        {Key::LeftShift, "left_shift", "Left Shift", "ShiftLeft", "Shift_L"},
        {Key::RightShift, "right_shift", "Right Shift", "ShiftRight", "Shift_R"},
        {Key::LeftControl, "left_control", "Left Ctrl", "ControlLeft", "Control_L"},
        {Key::RightControl, "right_control", "Right Ctrl", "ControlRight", "Control_R"},
        {Key::LeftAlt, "left_alt", "Left Alt", "AltLeft", "Alt_L"},
        {Key::RightAlt, "right_alt", "Right Alt", "AltRight", "Alt_R"},
        {Key::RightAlt, "right_alt", "Right Alt", "AltRight", "ISO_Level3_Shift"},
        {Key::LeftSystem, "left_system", "Left System", "MetaLeft", "Super_L"},
        {Key::RightSystem, "right_system", "Right System", "MetaRight", "Super_R"},
        {Key::LeftBracket, "left_bracket", "[", "BracketLeft"},
        {Key::RightBracket, "right_bracket", "]", "BracketRight"},
        {Key::Semicolon, "semicolon", ";", "Semicolon"},
        {Key::Apostrophe, "apostrophe", "'", "Quote"},
        {Key::Comma, "comma", ",", "Comma"},
        {Key::Period, "period", ".", "Period"},
        {Key::Slash, "slash", "/", "Slash"},
        {Key::Backslash, "backslash", "\\", "Backslash"},
        {Key::Backslash, "backslash", "\\", "IntlBackslash"},
        {Key::Grave, "grave", "`", "Backquote"},
        {Key::Minus, "minus", "-", "Minus"},
        {Key::Equal, "equal", "=", "Equal"},
        {Key::Numpad0, "numpad_0", "Numpad 0", "Numpad0", "KP_Insert"},
        {Key::Numpad1, "numpad_1", "Numpad 1", "Numpad1", "KP_End"},
        {Key::Numpad2, "numpad_2", "Numpad 2", "Numpad2", "KP_Down"},
        {Key::Numpad3, "numpad_3", "Numpad 3", "Numpad3", "KP_Next"},
        {Key::Numpad4, "numpad_4", "Numpad 4", "Numpad4", "KP_Left"},
        {Key::Numpad5, "numpad_5", "Numpad 5", "Numpad5", "KP_Begin"},
        {Key::Numpad6, "numpad_6", "Numpad 6", "Numpad6", "KP_Right"},
        {Key::Numpad7, "numpad_7", "Numpad 7", "Numpad7", "KP_Home"},
        {Key::Numpad8, "numpad_8", "Numpad 8", "Numpad8", "KP_Up"},
        {Key::Numpad9, "numpad_9", "Numpad 9", "Numpad9", "KP_Prior"},
        {Key::NumpadPlus, "numpad_plus", "Numpad +", "NumpadAdd", "KP_Add"},
        {Key::NumpadMinus, "numpad_minus", "Numpad -", "NumpadSubtract", "KP_Subtract"},
        {Key::NumpadMultiply, "numpad_multiply", "Numpad *", "NumpadMultiply", "KP_Multiply"},
        {Key::NumpadDivide, "numpad_divide", "Numpad /", "NumpadDivide", "KP_Divide"},
        {Key::MouseLeft, "mouse_left", "Left click", "MouseLeft"},
        {Key::MouseRight, "mouse_right", "Right click", "MouseRight"},
        {Key::MouseMiddle, "mouse_middle", "Middle click", "MouseMiddle"},
        {Key::MouseBack, "mouse_back", "Mouse 4", "MouseBack"},
        {Key::MouseForward, "mouse_forward", "Mouse 5", "MouseForward"},
    };
    // The letters, the digits and the function keys each follow one pattern.
    const auto after = [](Key first, int steps) { return static_cast<Key>(static_cast<int>(first) + steps); };
    for (int index = 0; index < 26; ++index) {
        const std::string capital(1, static_cast<char>('A' + index));
        rows.push_back({after(Key::A, index), {static_cast<char>('a' + index)}, capital, "Key" + capital});
    }
    for (int index = 0; index < 10; ++index) {
        const std::string digit = std::to_string(index);
        rows.push_back({after(Key::Num0, index), digit, digit, "Digit" + digit});
    }
    for (int index = 0; index < 12; ++index) {
        const std::string number = std::to_string(index + 1);
        rows.push_back({after(Key::F1, index), "f" + number, "F" + number, "F" + number, "F" + number});
    }
    return rows;
}

std::array<char, key_count> printed_signs{};

}  // namespace

const std::vector<KeyRow>& key_table() {
    static const std::vector<KeyRow> rows = make_key_table();
    return rows;
}

const KeyRow& row_of(Key key) {
    return *std::ranges::find(key_table(), key, &KeyRow::key);
}

std::optional<Key> find_key(std::string KeyRow::*column, std::string_view text) {
    for (const KeyRow& row : key_table()) {
        if (row.*column == text) return row.key;
    }
    return std::nullopt;
}

std::string label_of_key(Key key) {
    const char sign = printed_signs[static_cast<std::size_t>(key)];
    return sign != 0 ? std::string(1, sign) : row_of(key).label;
}

void set_printed_sign(Key key, char32_t sign) {
    if (row_of(key).label.size() != 1 || (key >= Key::Num0 && key <= Key::Num9)) return;
    const bool ascii = sign > U' ' && sign <= U'~';
    printed_signs[static_cast<std::size_t>(key)] =
        static_cast<char>(ascii ? std::toupper(static_cast<int>(sign)) : 0);
}

}  // namespace bankshot
