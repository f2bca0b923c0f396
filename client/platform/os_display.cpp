#include "client/platform/window.hpp"

#ifdef BANKSHOT_X11
// Xlib's names are global, and clash with ours if it comes first.
#include <X11/Xlib.h>
#endif

namespace bankshot {

// SFML aborts the program when it cannot reach the X server, so we knock first.
std::optional<std::string> display_problem() {
#ifdef BANKSHOT_X11
    const std::string name = XDisplayName(nullptr);
    if (name.empty()) return "There is no display to open a window on: DISPLAY is not set.";
    // It stays open: a server whose last client leaves starts afresh, and would turn SFML away meanwhile.
    static Display* display = nullptr;
    if (display == nullptr) display = XOpenDisplay(nullptr);
    if (display == nullptr) return "There is no display to open a window on: " + name + " does not answer.";
    int unused = 0;
    const bool has_opengl = XQueryExtension(display, "GLX", &unused, &unused, &unused) != 0;
    if (!has_opengl) return "The display " + name + " has no OpenGL, which the game draws with.";
#endif
    return std::nullopt;
}

}  // namespace bankshot
