#include "client/platform/keys.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace bankshot {
namespace {

struct KeyRow {
    Key key;
    std::string_view name;
    std::string_view label;
};

constexpr std::array<KeyRow, key_count> rows{{
    {Key::A, "a", "A"},
    {Key::B, "b", "B"},
    {Key::C, "c", "C"},
    {Key::D, "d", "D"},
    {Key::E, "e", "E"},
    {Key::F, "f", "F"},
    {Key::G, "g", "G"},
    {Key::H, "h", "H"},
    {Key::I, "i", "I"},
    {Key::J, "j", "J"},
    {Key::K, "k", "K"},
    {Key::L, "l", "L"},
    {Key::M, "m", "M"},
    {Key::N, "n", "N"},
    {Key::O, "o", "O"},
    {Key::P, "p", "P"},
    {Key::Q, "q", "Q"},
    {Key::R, "r", "R"},
    {Key::S, "s", "S"},
    {Key::T, "t", "T"},
    {Key::U, "u", "U"},
    {Key::V, "v", "V"},
    {Key::W, "w", "W"},
    {Key::X, "x", "X"},
    {Key::Y, "y", "Y"},
    {Key::Z, "z", "Z"},
    {Key::Num0, "0", "0"},
    {Key::Num1, "1", "1"},
    {Key::Num2, "2", "2"},
    {Key::Num3, "3", "3"},
    {Key::Num4, "4", "4"},
    {Key::Num5, "5", "5"},
    {Key::Num6, "6", "6"},
    {Key::Num7, "7", "7"},
    {Key::Num8, "8", "8"},
    {Key::Num9, "9", "9"},
    {Key::F1, "f1", "F1"},
    {Key::F2, "f2", "F2"},
    {Key::F3, "f3", "F3"},
    {Key::F4, "f4", "F4"},
    {Key::F5, "f5", "F5"},
    {Key::F6, "f6", "F6"},
    {Key::F7, "f7", "F7"},
    {Key::F8, "f8", "F8"},
    {Key::F9, "f9", "F9"},
    {Key::F10, "f10", "F10"},
    {Key::F11, "f11", "F11"},
    {Key::F12, "f12", "F12"},
    {Key::Escape, "escape", "Escape"},
    {Key::Enter, "enter", "Enter"},
    {Key::Space, "space", "Space"},
    {Key::Tab, "tab", "Tab"},
    {Key::Backspace, "backspace", "Backspace"},
    {Key::Insert, "insert", "Insert"},
    {Key::Delete, "delete", "Delete"},
    {Key::Home, "home", "Home"},
    {Key::End, "end", "End"},
    {Key::PageUp, "page_up", "Page Up"},
    {Key::PageDown, "page_down", "Page Down"},
    {Key::Left, "left", "Left"},
    {Key::Right, "right", "Right"},
    {Key::Up, "up", "Up"},
    {Key::Down, "down", "Down"},
    {Key::LeftShift, "left_shift", "Left Shift"},
    {Key::RightShift, "right_shift", "Right Shift"},
    {Key::LeftControl, "left_control", "Left Ctrl"},
    {Key::RightControl, "right_control", "Right Ctrl"},
    {Key::LeftAlt, "left_alt", "Left Alt"},
    {Key::RightAlt, "right_alt", "Right Alt"},
    {Key::LeftSystem, "left_system", "Left System"},
    {Key::RightSystem, "right_system", "Right System"},
    {Key::LeftBracket, "left_bracket", "["},
    {Key::RightBracket, "right_bracket", "]"},
    {Key::Semicolon, "semicolon", ";"},
    {Key::Comma, "comma", ","},
    {Key::Period, "period", "."},
    {Key::Slash, "slash", "/"},
    {Key::Backslash, "backslash", "\\"},
    {Key::Minus, "minus", "-"},
    {Key::Equal, "equal", "="},
    {Key::Numpad0, "numpad_0", "Numpad 0"},
    {Key::Numpad1, "numpad_1", "Numpad 1"},
    {Key::Numpad2, "numpad_2", "Numpad 2"},
    {Key::Numpad3, "numpad_3", "Numpad 3"},
    {Key::Numpad4, "numpad_4", "Numpad 4"},
    {Key::Numpad5, "numpad_5", "Numpad 5"},
    {Key::Numpad6, "numpad_6", "Numpad 6"},
    {Key::Numpad7, "numpad_7", "Numpad 7"},
    {Key::Numpad8, "numpad_8", "Numpad 8"},
    {Key::Numpad9, "numpad_9", "Numpad 9"},
    {Key::Apostrophe, "apostrophe", "'"},
    {Key::Grave, "grave", "`"},
    {Key::NumpadPlus, "numpad_plus", "Numpad +"},
    {Key::NumpadMinus, "numpad_minus", "Numpad -"},
    {Key::NumpadMultiply, "numpad_multiply", "Numpad *"},
    {Key::NumpadDivide, "numpad_divide", "Numpad /"},
    {Key::MouseLeft, "mouse_left", "Left click"},
    {Key::MouseRight, "mouse_right", "Right click"},
    {Key::MouseMiddle, "mouse_middle", "Middle click"},
    {Key::MouseBack, "mouse_back", "Mouse 4"},
    {Key::MouseForward, "mouse_forward", "Mouse 5"},
}};

const KeyRow& row_of(Key key) {
    return *std::ranges::find(rows, key, &KeyRow::key);
}

std::array<char, key_count> printed_signs{};

}  // namespace

std::string_view name_of_key(Key key) {
    return row_of(key).name;
}

std::optional<Key> key_named(std::string_view name) {
    for (const KeyRow& row : rows) {
        if (row.name == name) return row.key;
    }
    return std::nullopt;
}

std::string label_of_key(Key key) {
    const char sign = printed_signs[static_cast<std::size_t>(key)];
    return sign != 0 ? std::string(1, sign) : std::string{row_of(key).label};
}

void set_printed_sign(Key key, char32_t sign) {
    if (row_of(key).label.size() != 1 || (key >= Key::Num0 && key <= Key::Num9)) return;
    const bool ascii = sign > U' ' && sign <= U'~';
    printed_signs[static_cast<std::size_t>(key)] =
        static_cast<char>(ascii ? std::toupper(static_cast<int>(sign)) : 0);
}

}  // namespace bankshot
