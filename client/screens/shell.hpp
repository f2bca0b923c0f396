#pragma once

#include <functional>
#include <vector>

#include "client/screens/screen.hpp"
#include "client/screens/settings/settings.hpp"
#include "client/screens/surroundings.hpp"
#include "client/screens/ui/imgui_bridge.hpp"

namespace bankshot {

// What the window and the pads reported since the last frame.
struct News {
    Time now;
    double seconds = 0;
    Vec2 window_size;
    std::vector<WindowEvent> events;
    std::vector<PadPress> pad_presses;
    std::vector<PadState> pads;
};

// All of the game that needs no display: it is handed the news, and lets the screens act on it.
class Shell {
public:
    Shell(Settings settings, Surroundings surroundings, Audio& audio, Clipboard clipboard);

    // Lets `errand` open screens at the start of the next frame.
    void next_frame(std::function<void(Frame&)> task) { task_ = std::move(task); }
    void play(const News& news);
    void draw(Canvas& canvas);

    [[nodiscard]] bool finished() const { return screens_.empty() && !task_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const ScreenStack& screens() const { return screens_; }
    [[nodiscard]] Devices& devices() { return devices_; }
    [[nodiscard]] Ui& ui() { return ui_; }

private:
    void take_input(const News& news);

    Settings settings_;
    Surroundings surroundings_;
    Audio& audio_;
    Devices devices_{settings_.controls};
    ImGuiBridge imgui_;
    Ui ui_{imgui_};
    ScreenStack screens_;
    std::function<void(Frame&)> task_;
};

}  // namespace bankshot
