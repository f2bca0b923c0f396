#include "client/platform/keys.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "client/platform/sfml_keys.hpp"

namespace bankshot {
namespace {

#if BANKSHOT_SFML_SCANCODES
using Code = sf::Keyboard::Scan;
#else
using Code = sf::Keyboard;
#endif

struct KeyRow {
    Key key;
    std::string_view name;
    std::string_view label;
    int code;  // SFML's, for a key or for a mouse button
};

constexpr std::array<KeyRow, key_count> rows{{
    {Key::A, "a", "A", Code::A},
    {Key::B, "b", "B", Code::B},
    {Key::C, "c", "C", Code::C},
    {Key::D, "d", "D", Code::D},
    {Key::E, "e", "E", Code::E},
    {Key::F, "f", "F", Code::F},
    {Key::G, "g", "G", Code::G},
    {Key::H, "h", "H", Code::H},
    {Key::I, "i", "I", Code::I},
    {Key::J, "j", "J", Code::J},
    {Key::K, "k", "K", Code::K},
    {Key::L, "l", "L", Code::L},
    {Key::M, "m", "M", Code::M},
    {Key::N, "n", "N", Code::N},
    {Key::O, "o", "O", Code::O},
    {Key::P, "p", "P", Code::P},
    {Key::Q, "q", "Q", Code::Q},
    {Key::R, "r", "R", Code::R},
    {Key::S, "s", "S", Code::S},
    {Key::T, "t", "T", Code::T},
    {Key::U, "u", "U", Code::U},
    {Key::V, "v", "V", Code::V},
    {Key::W, "w", "W", Code::W},
    {Key::X, "x", "X", Code::X},
    {Key::Y, "y", "Y", Code::Y},
    {Key::Z, "z", "Z", Code::Z},
    {Key::Num0, "0", "0", Code::Num0},
    {Key::Num1, "1", "1", Code::Num1},
    {Key::Num2, "2", "2", Code::Num2},
    {Key::Num3, "3", "3", Code::Num3},
    {Key::Num4, "4", "4", Code::Num4},
    {Key::Num5, "5", "5", Code::Num5},
    {Key::Num6, "6", "6", Code::Num6},
    {Key::Num7, "7", "7", Code::Num7},
    {Key::Num8, "8", "8", Code::Num8},
    {Key::Num9, "9", "9", Code::Num9},
    {Key::F1, "f1", "F1", Code::F1},
    {Key::F2, "f2", "F2", Code::F2},
    {Key::F3, "f3", "F3", Code::F3},
    {Key::F4, "f4", "F4", Code::F4},
    {Key::F5, "f5", "F5", Code::F5},
    {Key::F6, "f6", "F6", Code::F6},
    {Key::F7, "f7", "F7", Code::F7},
    {Key::F8, "f8", "F8", Code::F8},
    {Key::F9, "f9", "F9", Code::F9},
    {Key::F10, "f10", "F10", Code::F10},
    {Key::F11, "f11", "F11", Code::F11},
    {Key::F12, "f12", "F12", Code::F12},
    {Key::Escape, "escape", "Escape", Code::Escape},
    {Key::Enter, "enter", "Enter", Code::Enter},
    {Key::Space, "space", "Space", Code::Space},
    {Key::Tab, "tab", "Tab", Code::Tab},
    {Key::Backspace, "backspace", "Backspace", Code::Backspace},
    {Key::Insert, "insert", "Insert", Code::Insert},
    {Key::Delete, "delete", "Delete", Code::Delete},
    {Key::Home, "home", "Home", Code::Home},
    {Key::End, "end", "End", Code::End},
    {Key::PageUp, "page_up", "Page Up", Code::PageUp},
    {Key::PageDown, "page_down", "Page Down", Code::PageDown},
    {Key::Left, "left", "Left", Code::Left},
    {Key::Right, "right", "Right", Code::Right},
    {Key::Up, "up", "Up", Code::Up},
    {Key::Down, "down", "Down", Code::Down},
    {Key::LeftShift, "left_shift", "Left Shift", Code::LShift},
    {Key::RightShift, "right_shift", "Right Shift", Code::RShift},
    {Key::LeftControl, "left_control", "Left Ctrl", Code::LControl},
    {Key::RightControl, "right_control", "Right Ctrl", Code::RControl},
    {Key::LeftAlt, "left_alt", "Left Alt", Code::LAlt},
    {Key::RightAlt, "right_alt", "Right Alt", Code::RAlt},
    {Key::LeftSystem, "left_system", "Left System", Code::LSystem},
    {Key::RightSystem, "right_system", "Right System", Code::RSystem},
    {Key::LeftBracket, "left_bracket", "[", Code::LBracket},
    {Key::RightBracket, "right_bracket", "]", Code::RBracket},
    {Key::Semicolon, "semicolon", ";", Code::Semicolon},
    {Key::Comma, "comma", ",", Code::Comma},
    {Key::Period, "period", ".", Code::Period},
    {Key::Slash, "slash", "/", Code::Slash},
    {Key::Backslash, "backslash", "\\", Code::Backslash},
    {Key::Minus, "minus", "-", Code::Hyphen},
    {Key::Equal, "equal", "=", Code::Equal},
    {Key::Numpad0, "numpad_0", "Numpad 0", Code::Numpad0},
    {Key::Numpad1, "numpad_1", "Numpad 1", Code::Numpad1},
    {Key::Numpad2, "numpad_2", "Numpad 2", Code::Numpad2},
    {Key::Numpad3, "numpad_3", "Numpad 3", Code::Numpad3},
    {Key::Numpad4, "numpad_4", "Numpad 4", Code::Numpad4},
    {Key::Numpad5, "numpad_5", "Numpad 5", Code::Numpad5},
    {Key::Numpad6, "numpad_6", "Numpad 6", Code::Numpad6},
    {Key::Numpad7, "numpad_7", "Numpad 7", Code::Numpad7},
    {Key::Numpad8, "numpad_8", "Numpad 8", Code::Numpad8},
    {Key::Numpad9, "numpad_9", "Numpad 9", Code::Numpad9},
#if BANKSHOT_SFML_SCANCODES
    {Key::Apostrophe, "apostrophe", "'", Code::Apostrophe},
    {Key::Grave, "grave", "`", Code::Grave},
    {Key::NumpadPlus, "numpad_plus", "Numpad +", Code::NumpadPlus},
    {Key::NumpadMinus, "numpad_minus", "Numpad -", Code::NumpadMinus},
    {Key::NumpadMultiply, "numpad_multiply", "Numpad *", Code::NumpadMultiply},
    {Key::NumpadDivide, "numpad_divide", "Numpad /", Code::NumpadDivide},
#else
    {Key::Apostrophe, "apostrophe", "'", Code::Quote},
    {Key::Grave, "grave", "`", Code::Tilde},
    {Key::NumpadPlus, "numpad_plus", "Numpad +", Code::Add},
    {Key::NumpadMinus, "numpad_minus", "Numpad -", Code::Subtract},
    {Key::NumpadMultiply, "numpad_multiply", "Numpad *", Code::Multiply},
    {Key::NumpadDivide, "numpad_divide", "Numpad /", Code::Divide},
#endif
    {Key::MouseLeft, "mouse_left", "Left click", sf::Mouse::Left},
    {Key::MouseRight, "mouse_right", "Right click", sf::Mouse::Right},
    {Key::MouseMiddle, "mouse_middle", "Middle click", sf::Mouse::Middle},
    {Key::MouseBack, "mouse_back", "Mouse 4", sf::Mouse::XButton1},
    {Key::MouseForward, "mouse_forward", "Mouse 5", sf::Mouse::XButton2},
}};

const KeyRow& row_of(Key key) {
    return *std::ranges::find(rows, key, &KeyRow::key);
}

std::optional<Key> key_coded(int code, bool mouse) {
    for (const KeyRow& row : rows) {
        if (row.code == code && is_mouse_button(row.key) == mouse) return row.key;
    }
    return std::nullopt;
}

std::array<char, key_count> printed_signs{};

}  // namespace

bool keys_are_known_by_place() {
    return BANKSHOT_SFML_SCANCODES;
}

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

std::optional<Key> key_of(const sf::Event::KeyEvent& event) {
#if BANKSHOT_SFML_SCANCODES
    return key_coded(event.scancode, false);
#else
    return key_coded(event.code, false);
#endif
}

std::optional<Key> key_of(sf::Mouse::Button button) {
    return key_coded(button, true);
}

void read_keyboard_layout() {
#if BANKSHOT_SFML_SCANCODES
    for (const KeyRow& row : rows) {
        if (row.label.size() != 1 || (row.key >= Key::Num0 && row.key <= Key::Num9)) continue;
        const sf::String printed =
            sf::Keyboard::getDescription(static_cast<sf::Keyboard::Scancode>(row.code));
        if (printed.getSize() != 1 || printed[0] > '~') continue;
        printed_signs[static_cast<std::size_t>(row.key)] =
            static_cast<char>(std::toupper(static_cast<int>(printed[0])));
    }
#endif
}

}  // namespace bankshot
