#pragma once

#include <memory>
#include <vector>

#include "client/screens/ui/ui.hpp"
#include "common/net/time.hpp"

namespace bankshot {

class Audio;
class Canvas;
class Devices;
class ScreenStack;
struct Settings;
struct Surroundings;

// What a screen is handed each frame. None of it needs a display.
struct Frame {
    Time now;
    double seconds = 0;  // since the last frame
    Vec2 window_size;    // pixels
    Ui& ui;
    Audio& audio;
    Devices& devices;
    Settings& settings;
    ScreenStack& screens;
    const Surroundings& surroundings;
};

// A page of the menus, a match, the lab. Screens lie on a stack, so a match goes on beneath its menu.
class Screen {
public:
    virtual ~Screen() = default;

    // Every frame, on top or not.
    virtual void run(Frame& /*frame*/, bool /*on_top*/) {}

    // Lays out the widgets and acts on them. Only the top screen is shown.
    virtual void show(Frame& frame) = 0;

    // Draws what lies behind the widgets. A screen that returns false leaves that to the one beneath it.
    virtual bool draw(Canvas& /*canvas*/) { return false; }

    // Whether a match beneath it puts its scoreboard and names away.
    [[nodiscard]] virtual bool covers_match() const { return true; }
};

// Opening and closing take effect between frames, so a screen may close itself.
class ScreenStack {
public:
    ~ScreenStack();

    template <typename Kind, typename... Arguments>
    void open(Arguments&&... arguments) {
        opening_.push_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    }

    // Closes this screen and all that lie on it.
    void close(const Screen& screen);
    void close_all_but_first();

    // Carries out the opening and closing that was asked for.
    void settle(Ui& ui);
    void play(Frame& frame);
    void draw(Canvas& canvas);

    [[nodiscard]] bool empty() const { return layers_.empty(); }
    [[nodiscard]] const Screen& top() const { return *layers_.back().screen; }

    // Null if no screen of that kind is open.
    template <typename Kind>
    [[nodiscard]] const Kind* find() const {
        for (const Layer& layer : layers_) {
            if (const auto* found = dynamic_cast<const Kind*>(layer.screen.get())) return found;
        }
        return nullptr;
    }

private:
    struct Layer {
        std::unique_ptr<Screen> screen;
        std::size_t focus = 0;  // kept while another screen lies on top
        bool closing = false;
    };

    std::vector<Layer> layers_;
    std::vector<std::unique_ptr<Screen>> opening_;
};

}  // namespace bankshot
