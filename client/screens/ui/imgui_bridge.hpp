#pragma once

#include <array>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/platform/canvas.hpp"
#include "client/screens/controls/devices.hpp"
#include "client/screens/ui/theme.hpp"

struct ImFont;
struct ImGuiContext;
struct ImVec2;

namespace bankshot {

struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
};

// Dear ImGui's way in and out: our events, our fonts at the window's size, and our canvas.
// There is one at a time.
class ImGuiBridge {
public:
    explicit ImGuiBridge(Clipboard clipboard);
    ImGuiBridge(const ImGuiBridge&) = delete;
    ImGuiBridge& operator=(const ImGuiBridge&) = delete;
    ~ImGuiBridge();

    // Widgets see one click or push a frame, and the rest wait their turn, so a slow frame loses none.
    void queue(const std::optional<WindowEvent>& event, const std::optional<MenuPush>& push);
    // What was meant for one page must not act on the next.
    void drop_pushes();
    // A text field takes a few frames to get its caret, and what is typed meanwhile waits for it.
    void hold_typing(bool hold) { typing_held_ = hold; }

    void begin_frame(Vec2 window_size, double seconds);
    void end_frame();
    void draw(Canvas& canvas);

    [[nodiscard]] const std::optional<MenuPush>& push() const { return push_; }
    [[nodiscard]] Vec2 pointer() const { return pointer_ / scale_; }
    [[nodiscard]] bool pointer_moved() const { return pointer_moved_; }

    [[nodiscard]] ImFont& font(Face face) const { return *fonts_[static_cast<std::size_t>(face)]; }
    // Pixels to a point.
    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] float pixels(double points) const { return static_cast<float>(points * scale_); }
    [[nodiscard]] ImVec2 pixels(Vec2 point) const;
    [[nodiscard]] ImVec2 whole_pixels(Vec2 point) const;

private:
    struct Waiting {
        std::optional<WindowEvent> event;
        std::optional<MenuPush> push;
    };

    void make_fonts();
    // Returns whether widgets must see it before the next.
    bool deliver(const WindowEvent& event);

    ImGuiContext* context_;
    Clipboard clipboard_;
    std::string pasted_;
    std::deque<Waiting> waiting_;
    std::optional<MenuPush> push_;
    Vec2 pointer_{-1, -1};
    bool pointer_moved_ = false;
    bool typing_held_ = false;
    double scale_ = 0;
    std::array<ImFont*, 5> fonts_{};
    std::unique_ptr<Texture> atlas_;
    std::vector<Vertex> vertices_;
};

}  // namespace bankshot
