#include <string_view>

#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>

#include "client/platform/sfml/os.hpp"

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

// The keys that layouts move about, by their US labels. X numbers them along each row of the keyboard, and a
// space stands for a key of another kind between two rows.
constexpr unsigned first_typing_code = 10;
constexpr std::string_view typing_keys = "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

std::optional<Key> typing_key_at(unsigned code) {
    const unsigned index = code - first_typing_code;
    return index < typing_keys.size() ? find_key(&KeyRow::label, typing_keys.substr(index, 1)) : std::nullopt;
}

std::optional<Key> key_at(unsigned code, KeySym symbol) {
    if (const auto key = typing_key_at(code)) return key;
    // The others go by their meaning, so that Caps Lock can be made an Escape.
    for (const KeyRow& row : key_table()) {
        if (!row.x_keysym.empty() && XStringToKeysym(row.x_keysym.c_str()) == symbol) return row.key;
    }
    return std::nullopt;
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
            if (const auto key = typing_key_at(first_typing_code + index))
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

#if SFML_VERSION_MINOR < 6
std::unique_ptr<KeyReader> read_keys_of(const sf::Window& window) {
    return std::make_unique<XKeyReader>(window.getSystemHandle());
}
#endif

}  // namespace bankshot
