#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/platform/canvas.hpp"
#include "client/platform/window_event.hpp"

namespace bankshot {

struct WindowOptions {
    bool full_screen = false;
    bool vertical_sync = true;
    bool full_rate_without_focus = false;

    bool operator==(const WindowOptions&) const = default;
};

// Why no window can open here, as a sentence; none if one can.
[[nodiscard]] std::optional<std::string> display_problem();

class Window {
public:
    // Throws std::runtime_error with the display's problem. Without a size it suits the desktop.
    explicit Window(const WindowOptions& options = {}, std::optional<Vec2> size = std::nullopt);
    ~Window();

    // Costs nothing when they are unchanged. Textures outlive a change.
    void set_options(const WindowOptions& options);

    // Begins a frame: returns what has happened since the last, and clears the canvas.
    [[nodiscard]] std::vector<WindowEvent> poll();
    [[nodiscard]] Canvas& canvas();
    [[nodiscard]] Vec2 size() const;
    // Ends the frame, and waits for the next even where the driver has no vertical sync.
    void show();

    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace bankshot
