#pragma once

#include <optional>
#include <vector>

#include "client/platform/canvas.hpp"
#include "client/platform/window_event.hpp"

namespace bankshot {

// The text field that has the caret.
struct TextInput {
    Area area;
    bool secret = false;

    bool operator==(const TextInput&) const = default;
};

struct WindowOptions {
    bool full_screen = false;
    bool vertical_sync = true;
    bool full_rate_without_focus = false;
    bool keep_screen_awake = false;       // pads and watching do not count as activity to a screen saver
    std::optional<TextInput> text_input;  // while there is one, a phone shows its keyboard

    bool operator==(const WindowOptions&) const = default;
};

class Window {
public:
    virtual ~Window() = default;

    // Called every frame, and costs nothing when they are unchanged. Textures outlive a change.
    virtual void set_options(const WindowOptions& options) = 0;

    // What has happened since the last call.
    [[nodiscard]] virtual std::vector<WindowEvent> poll() = 0;

    // The same one each time.
    [[nodiscard]] virtual Canvas& canvas() = 0;
    // The canvas's pixels to one of the system's own units, such as a CSS pixel. It tells a phone's small,
    // sharp screen from a large one.
    [[nodiscard]] virtual double pixel_density() const { return 1; }

    // Whether fingers are the usual way to work it, as on a phone. Its controls then show before a touch.
    [[nodiscard]] virtual bool is_touch_screen() const { return false; }

    // Clears the canvas.
    virtual void begin_frame() = 0;
    // Shows what was drawn. On a desktop it waits for the next frame.
    virtual void end_frame() = 0;
};

}  // namespace bankshot
