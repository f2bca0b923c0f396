#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bankshot {

// Keys by their places, named for a US keyboard, and then the mouse's buttons.
// clang-format off
enum class Key : std::uint8_t {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Num0, Num1, Num2, Num3,
    Num4, Num5, Num6, Num7, Num8, Num9, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, Escape, Enter,
    Space, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown, Left, Right, Up, Down, LeftShift,
    RightShift, LeftControl, RightControl, LeftAlt, RightAlt, LeftSystem, RightSystem, LeftBracket,
    RightBracket, Semicolon, Apostrophe, Comma, Period, Slash, Backslash, Grave, Minus, Equal, Numpad0,
    Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, NumpadPlus,
    NumpadMinus, NumpadMultiply, NumpadDivide, MouseLeft, MouseRight, MouseMiddle, MouseBack, MouseForward,
};
// clang-format on

inline constexpr std::size_t key_count = static_cast<std::size_t>(Key::MouseForward) + 1;

constexpr bool is_mouse_button(Key key) {
    return key >= Key::MouseLeft;
}

// What one key is called, by us and by the systems that report it.
struct KeyRow {
    Key key;
    std::string name;      // as a file spells it, which never changes
    std::string label;     // as a US keyboard prints it
    std::string web_code;  // a KeyboardEvent's `code`, or page/input.js's name for a mouse button
    std::string x_keysym;  // empty for the keys that layouts move about, and for the mouse
};

// A key has a second row if a second one on the keyboard stands for it too, as the keypad's Enter does.
[[nodiscard]] const std::vector<KeyRow>& key_table();
[[nodiscard]] const KeyRow& row_of(Key key);
[[nodiscard]] std::optional<Key> find_key(std::string KeyRow::*column, std::string_view text);

// As the screen shows it. A letter or sign is the one printed on the player's keyboard, if that is known.
[[nodiscard]] std::string label_of_key(Key key);
// For a back end that knows the layout. Digits keep their labels, as do keys whose sign is not ASCII.
void set_printed_sign(Key key, char32_t sign);

}  // namespace bankshot
