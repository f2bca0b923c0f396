#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>

#include "client/platform/sfml/os.hpp"
#include "client/platform/sfml/scancode_reader.hpp"

// Xlib's names are global, and clash with ours if it comes first.
#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/keysym.h>

namespace bankshot {
namespace {

// Our own connection. It stays open: a server whose last client leaves starts afresh, and would turn SFML
// away meanwhile.
Display* own_display() {
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

#if SFML_VERSION_MINOR < 6

// The keys that layouts move about. X numbers them along each row of the keyboard.
constexpr unsigned first_typing_code = 10;
constexpr auto typing_keys = std::to_array<std::string_view>({"1",
                                                              "2",
                                                              "3",
                                                              "4",
                                                              "5",
                                                              "6",
                                                              "7",
                                                              "8",
                                                              "9",
                                                              "0",
                                                              "minus",
                                                              "equal",
                                                              "",
                                                              "",  //
                                                              "q",
                                                              "w",
                                                              "e",
                                                              "r",
                                                              "t",
                                                              "y",
                                                              "u",
                                                              "i",
                                                              "o",
                                                              "p",
                                                              "left_bracket",
                                                              "right_bracket",
                                                              "",
                                                              "",  //
                                                              "a",
                                                              "s",
                                                              "d",
                                                              "f",
                                                              "g",
                                                              "h",
                                                              "j",
                                                              "k",
                                                              "l",
                                                              "semicolon",
                                                              "apostrophe",
                                                              "grave",
                                                              "",
                                                              "backslash",  //
                                                              "z",
                                                              "x",
                                                              "c",
                                                              "v",
                                                              "b",
                                                              "n",
                                                              "m",
                                                              "comma",
                                                              "period",
                                                              "slash"});

// The others go by their meaning, so that Caps Lock can be made an Escape.
using KeyMeaning = std::pair<KeySym, Key>;
constexpr auto other_keys = std::to_array<KeyMeaning>({{XK_Escape, Key::Escape},
                                                       {XK_Return, Key::Enter},
                                                       {XK_space, Key::Space},
                                                       {XK_Tab, Key::Tab},
                                                       {XK_BackSpace, Key::Backspace},
                                                       {XK_Insert, Key::Insert},
                                                       {XK_Delete, Key::Delete},
                                                       {XK_Home, Key::Home},
                                                       {XK_End, Key::End},
                                                       {XK_Prior, Key::PageUp},
                                                       {XK_Next, Key::PageDown},
                                                       {XK_Left, Key::Left},
                                                       {XK_Right, Key::Right},
                                                       {XK_Up, Key::Up},
                                                       {XK_Down, Key::Down},
                                                       {XK_Shift_L, Key::LeftShift},
                                                       {XK_Shift_R, Key::RightShift},
                                                       {XK_Control_L, Key::LeftControl},
                                                       {XK_Control_R, Key::RightControl},
                                                       {XK_Alt_L, Key::LeftAlt},
                                                       {XK_Alt_R, Key::RightAlt},
                                                       {XK_Super_L, Key::LeftSystem},
                                                       {XK_Super_R, Key::RightSystem},
                                                       {XK_KP_Add, Key::NumpadPlus},
                                                       {XK_KP_Subtract, Key::NumpadMinus},
                                                       {XK_KP_Multiply, Key::NumpadMultiply},
                                                       {XK_KP_Divide, Key::NumpadDivide},
                                                       {XK_KP_Enter, Key::Enter},
                                                       {XK_ISO_Level3_Shift, Key::RightAlt},
                                                       {XK_KP_Insert, Key::Numpad0},
                                                       {XK_KP_End, Key::Numpad1},
                                                       {XK_KP_Down, Key::Numpad2},
                                                       {XK_KP_Next, Key::Numpad3},
                                                       {XK_KP_Left, Key::Numpad4},
                                                       {XK_KP_Begin, Key::Numpad5},
                                                       {XK_KP_Right, Key::Numpad6},
                                                       {XK_KP_Home, Key::Numpad7},
                                                       {XK_KP_Up, Key::Numpad8},
                                                       {XK_KP_Prior, Key::Numpad9}});

std::optional<Key> key_at(unsigned code, KeySym symbol) {
    const unsigned index = code - first_typing_code;
    if (index < typing_keys.size() && !typing_keys[index].empty()) return key_named(typing_keys[index]);
    if (symbol >= XK_F1 && symbol <= XK_F12)
        return static_cast<Key>(static_cast<KeySym>(Key::F1) + symbol - XK_F1);
    const auto other = std::ranges::find(other_keys, symbol, &KeyMeaning::first);
    return other == other_keys.end() ? std::nullopt : std::optional{other->second};
}

// SFML 2.5 tells only the letter of a key, and nothing at all of a Cyrillic one. X sends a window's keys to
// every connection that asks, so we ask too.
class XKeyReader final : public KeyReader {
public:
    explicit XKeyReader(sf::WindowHandle window) {
        XkbSetDetectableAutoRepeat(own_display(), True, nullptr);
        XSelectInput(own_display(), window, KeyPressMask | KeyReleaseMask);
        XSync(own_display(), False);
        for (unsigned index = 0; index < typing_keys.size(); ++index) {
            if (const auto key = key_named(typing_keys[index]))
                set_printed_sign(*key, static_cast<char32_t>(symbol_at(first_typing_code + index, 0)));
        }
    }

    std::optional<KeyChanged> next(const sf::Event* marker) override {
        // Our copy of the event that SFML has seen may still be on its way.
        if (marker != nullptr && XPending(own_display()) == 0) XSync(own_display(), False);
        while (XPending(own_display()) > 0) {
            XEvent event;
            XNextEvent(own_display(), &event);
            if (event.type != KeyPress && event.type != KeyRelease) continue;
            const unsigned state = event.xkey.state;
            const KeySym symbol = symbol_at(event.xkey.keycode, XkbGroupForCoreState(state));
            const auto key = key_at(event.xkey.keycode, symbol_at(event.xkey.keycode, 0));
            if (!key && marker != nullptr) break;
            if (!key) continue;
            return KeyChanged{.key = *key,
                              .down = event.type == KeyPress,
                              .shift = (state & ShiftMask) != 0,
                              .control = (state & ControlMask) != 0,
                              .alt = (state & Mod1Mask) != 0,
                              .letter = static_cast<char>(symbol >= XK_a && symbol <= XK_z ? symbol : 0)};
        }
        return std::nullopt;
    }

private:
    static KeySym symbol_at(unsigned code, unsigned layout) {
        return XkbKeycodeToKeysym(own_display(), static_cast<KeyCode>(code), static_cast<int>(layout), 0);
    }
};

#endif

}  // namespace

// SFML aborts the program when it cannot reach the X server, so we try first.
std::optional<std::string> display_problem() {
    const std::string name = XDisplayName(nullptr);
    if (name.empty()) return "There is no display to open a window on: DISPLAY is not set.";
    if (own_display() == nullptr)
        return "There is no display to open a window on: " + name + " does not answer.";
    int unused = 0;
    const bool has_opengl = XQueryExtension(own_display(), "GLX", &unused, &unused, &unused) != 0;
    if (!has_opengl) return "The display " + name + " has no OpenGL, which the game draws with.";
    return std::nullopt;
}

void reset_screen_saver() {
    XResetScreenSaver(own_display());
    XFlush(own_display());
}

std::unique_ptr<KeyReader> read_keys_of([[maybe_unused]] const sf::Window& window) {
#if SFML_VERSION_MINOR < 6
    return std::make_unique<XKeyReader>(window.getSystemHandle());
#else
    return std::make_unique<ScancodeReader>();
#endif
}

}  // namespace bankshot
