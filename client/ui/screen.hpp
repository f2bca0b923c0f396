#pragma once

#include <cassert>
#include <functional>
#include <memory>
#include <vector>

#include "client/play/services.hpp"
#include "client/play/settings.hpp"
#include "client/ui/navigator.hpp"
#include "client/ui/ui.hpp"
#include "common/net/time.hpp"

namespace bankshot {

class ScreenStack;

// What a screen is handed each frame.
struct Frame {
    Time now;
    double seconds = 0;  // since the last frame
    Vec2 window_size;    // pixels
    Ui& ui;
    Audio& audio;
    Devices& devices;
    Settings& settings;
    ScreenStack& screens;
    Navigator& navigator;
    const Services& services;
    const Storage& storage;
};

// A page of the menus, a match, the lab. Screens lie on a stack, so a match goes on beneath its menu.
class Screen {
public:
    virtual ~Screen() = default;

    // Every frame, on top or not.
    virtual void run(Frame& /*frame*/, bool /*on_top*/) {}

    // Instead of all the rest, while the game is out of sight.
    virtual void run_hidden(Frame& /*frame*/) {}

    // Draws the widgets and acts on them. Only the top screen is shown.
    virtual void show(Frame& frame) = 0;

    // Draws what lies behind the widgets. A screen that returns false leaves that to the one beneath it.
    virtual bool draw(Canvas& /*canvas*/) { return false; }

    // Whether someone may be looking at it for minutes without touching a key or the mouse.
    [[nodiscard]] virtual bool keeps_screen_awake() const { return false; }

    // Whether a match beneath it puts its scoreboard and names away.
    [[nodiscard]] virtual bool covers_match() const { return true; }
};

// A screen that only shows widgets need not be a class: this is its show(), and its captures are its state.
using Page = std::function<void(Frame&)>;

// Opening and closing take effect between frames, so a screen may close itself.
class ScreenStack {
public:
    ~ScreenStack();

    template <typename Kind, typename... Arguments>
    void open(Arguments&&... arguments) {
        opening_.push_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    }
    void open(Page page);

    // Closes this screen and all that lie on it.
    void close(const Screen& screen);
    void close_top() { close(top()); }
    void close_all_but_first();

    // Carries out the opening and closing that was asked for.
    void settle(Ui& ui);
    void play(Frame& frame, Canvas& canvas);
    void play_hidden(Frame& frame);

    [[nodiscard]] bool empty() const { return layers_.empty() && opening_.empty(); }
    [[nodiscard]] bool keep_screen_awake() const;
    // Whether the top screen is being shown for the first time.
    [[nodiscard]] bool just_opened() const { return !layers_.back().shown; }
    [[nodiscard]] const Screen& top() const {
        assert(!layers_.empty());
        return *layers_.back().screen;
    }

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
        std::size_t focus = 0;  // these two are kept while another screen lies on top
        double scroll = 0;
        bool shown = false;
        bool closing = false;
    };

    std::vector<Layer> layers_;
    std::vector<std::unique_ptr<Screen>> opening_;
};

}  // namespace bankshot
