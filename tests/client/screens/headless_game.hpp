#pragma once

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <string>

#include "client/app/app.hpp"
#include "client/app/desktop/desktop_services.hpp"
#include "client/platform/sfml/desktop.hpp"
#include "tests/client/platform/virtual_pad.hpp"
#include "tests/client/view/paper_canvas.hpp"

namespace bankshot {

enum class Held : std::uint8_t { Sideways, Upright };

// The game without its window and its sound card, worked by made-up keys and SDL's virtual pads.
class HeadlessGame {
    struct SilentClip : Clip {
        void play(const Voice& /*voice*/) override {}
        void loop(const Voice& /*voice*/) override {}
    };

    struct SilentAudio : Audio {
        std::unique_ptr<Clip> load(std::span<const float> /*samples*/) override {
            return std::make_unique<SilentClip>();
        }
    };

    // Text is as wide as in the real game.
    struct MeasuredCanvas : PaperCanvas {
        MeasuredCanvas() : PaperCanvas{{1280, 720}} {}
        double text_width(std::string_view text, Lettering lettering) override {
            return cache.width(text, lettering);
        }

        std::unique_ptr<TextRasterizer> rasterizer = open_text_rasterizer();
        TextCache cache{*rasterizer};
    };

    struct FakeWindow : Window {
        void set_options(const WindowOptions& wanted) override { options = wanted; }
        std::vector<WindowEvent> poll() override { return std::exchange(events, {}); }
        Canvas& canvas() override { return paper; }
        [[nodiscard]] double pixel_density() const override { return density; }
        void begin_frame() override {
            paper.clear();
            on_clear();
        }
        void end_frame() override {}

        MeasuredCanvas paper;
        std::function<void()> on_clear;
        WindowOptions options;
        std::vector<WindowEvent> events;
        double density = 1;
    };

    struct FakeClipboard : Clipboard {
        explicit FakeClipboard(std::string& held) : text{held} {}
        [[nodiscard]] bool can_read() const override { return true; }
        std::string read() override { return text; }
        bool write(const std::string& copied) override {
            text = copied;
            return true;
        }

        std::string& text;
    };

    OnlyVirtualPads only_virtual_pads_;
    std::unique_ptr<Pads> pads_ = open_pads();
    SilentAudio audio_;
    FakeClipboard clipboard_{clipboard};
    Vec2 last_click_;

public:
    explicit HeadlessGame(const Settings& settings = {}, const Storage& storage = {},
                          const Services& services = desktop_services({}))
        : app{{window, audio_, *pads_, clipboard_, storage}, services} {
        app.settings() = settings;
        window.on_clear = [this] { texts.clear(); };
        app.ui().read_to([this](const Box& box, std::string_view text) {
            texts.push_back({box, std::string{text}});
        });
    }

    template <typename Kind, typename... Arguments>
    void open(Arguments... arguments) {
        app.screens().open<Kind>(arguments...);
        settle();
    }

    void frame(std::vector<WindowEvent> events = {}, double seconds = tick_seconds) {
        if (each_frame) each_frame(seconds);
        window.paper.resize(window_size);
        window.events = std::move(events);
        app.frame(seconds);
    }

    // Enough frames for a page to open and take the keys.
    void settle(std::vector<WindowEvent> events = {}) {
        const std::size_t frames = events.size() + 4;
        frame(std::move(events));
        for (std::size_t count = 0; count < frames; ++count) frame();
    }

    void tap(std::initializer_list<Key> keys) {
        for (const Key key : keys) settle({KeyChanged{key, true}, KeyChanged{key, false}});
    }

    void tap(VirtualPad& pad, std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) {
            for (const bool down : {true, false}) {
                pad.set(button, down);
                settle();
            }
        }
    }

    void type(std::u32string_view text) {
        std::vector<WindowEvent> events;
        for (const char32_t character : text) events.emplace_back(TextTyped{character});
        settle(std::move(events));
    }

    // On the first text that reads just so, once there is one. A finger scrolls to it.
    void click(std::string_view label) {
        if (const double y = pixel_of(label).y; by_finger && (y < 0 || y > window_size.y)) {
            const Vec2 middle = window_size / 2;
            const Vec2 end{middle.x, 2 * middle.y - y};
            settle({TouchChanged{0, TouchPhase::Began, middle}, TouchChanged{0, TouchPhase::Moved, end},
                    TouchChanged{0, TouchPhase::Ended, end}});
        }
        const Vec2 pixel = pixel_of(label);
        // Two clicks in one place are not meant as a double click.
        if (distance(std::exchange(last_click_, pixel), pixel) < 40 * app.ui().pixels_per_point()) {
            for (int count = 0; count < 6; ++count) frame({}, 0.1);
        }
        click_at(pixel);
    }

    void click_at(Vec2 pixel) {
        if (by_finger)
            return settle(
                {TouchChanged{0, TouchPhase::Began, pixel}, TouchChanged{0, TouchPhase::Ended, pixel}});
        settle({PointerMoved{pixel}, KeyChanged{Key::MouseLeft, true}, KeyChanged{Key::MouseLeft, false}});
    }

    Vec2 pixel_of(std::string_view label) {
        const auto find = [&] { return std::ranges::find(texts, label, &ShownText::text); };
        if (!play_until([&] { return find() != texts.end(); }))
            throw std::runtime_error{"no '" + std::string{label} + "' among:\n" + all_text()};
        return find()->box.centre() * app.ui().pixels_per_point();
    }

    // An iPhone 14, from its first touch on.
    void become_phone(Held held = Held::Sideways) {
        window.density = 3;
        window_size = (held == Held::Upright ? Vec2{390, 844} : Vec2{844, 390}) * window.density;
        by_finger = true;
        settle({TouchChanged{0, TouchPhase::Began, {}}, TouchChanged{0, TouchPhase::Cancelled, {}}});
    }

    [[nodiscard]] std::string all_text() const {
        std::string all;
        for (const ShownText& shown : texts) all += shown.text + '\n';
        return all;
    }

    [[nodiscard]] bool shows(std::string_view part) const {
        return all_text().find(part) != std::string::npos;
    }

    // For what a server must answer. Its frames are long, because drawing them is most of a test's work.
    // The limit is only there to end a test that has failed.
    [[nodiscard]] bool play_until(const std::function<bool()>& done) {
        for (int ticks = 0; !done() && ticks < 60 * ticks_per_second; ticks += 4) frame({}, 4 * tick_seconds);
        return done();
    }

    // Null if another kind is on top.
    template <typename Kind>
    [[nodiscard]] const Kind* showing() const {
        return dynamic_cast<const Kind*>(&app.screens().top());
    }

    // On top or not.
    template <typename Kind>
    [[nodiscard]] const Kind* beneath() const {
        return app.screens().find<Kind>();
    }

    struct ShownText {
        Box box;
        std::string text;
    };

    std::vector<ShownText> texts;                    // of the last frame
    std::function<void(double seconds)> each_frame;  // keeps a test's servers and other clients going
    Vec2 window_size{1280, 720};
    bool by_finger = false;
    std::string clipboard;
    FakeWindow window;
    App app;
};

}  // namespace bankshot
