#pragma once

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <string>
#include <thread>

#include "client/platform/audio.hpp"
#include "client/screens/shell.hpp"
#include "tests/client/platform/virtual_pad.hpp"

namespace bankshot {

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

    OnlyVirtualPads only_virtual_pads_;
    Pads pads_;
    SilentAudio audio_;

public:
    explicit HeadlessGame(const Settings& settings = {}, const Surroundings& surroundings = {})
        : shell{settings,
                surroundings,
                audio_,
                {[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }}} {
        shell.ui().read_to([this](const Box& box, std::string_view text) {
            texts.push_back({box, std::string{text}});
        });
    }

    template <typename Kind, typename... Arguments>
    void open(Arguments... arguments) {
        shell.next_frame([=](Frame& frame) { frame.screens.open<Kind>(arguments...); });
        settle();
    }

    void frame(std::vector<WindowEvent> events = {}) {
        if (each_frame) each_frame();
        texts.clear();
        shell.play(
            {Clock::now(), tick_seconds, window_size, std::move(events), pads_.poll(), pads_.states()});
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

    // On the first text that reads just so, once there is one.
    void click(std::string_view label) {
        const auto find = [&] { return std::ranges::find(texts, label, &ShownText::text); };
        if (!play_until([&] { return find() != texts.end(); }))
            throw std::runtime_error{"no '" + std::string{label} + "' among:\n" + all_text()};
        settle({PointerMoved{find()->box.centre() * shell.ui().pixels_per_point()},
                KeyChanged{Key::MouseLeft, true}, KeyChanged{Key::MouseLeft, false}});
    }

    [[nodiscard]] std::string all_text() const {
        std::string all;
        for (const ShownText& shown : texts) all += shown.text + '\n';
        return all;
    }

    [[nodiscard]] bool shows(std::string_view part) const {
        return all_text().find(part) != std::string::npos;
    }

    // For what a server must answer. The limit is only there to end a test that has failed.
    [[nodiscard]] bool play_until(const std::function<bool()>& done) {
        const Time limit = after_seconds(Clock::now(), 30);
        while (!done() && Clock::now() < limit) {
            std::this_thread::sleep_for(Seconds{0.005});
            frame();
        }
        return done();
    }

    // Null if another kind is on top.
    template <typename Kind>
    [[nodiscard]] const Kind* showing() const {
        return dynamic_cast<const Kind*>(&shell.screens().top());
    }

    // On top or not.
    template <typename Kind>
    [[nodiscard]] const Kind* beneath() const {
        return shell.screens().find<Kind>();
    }

    struct ShownText {
        Box box;
        std::string text;
    };

    std::vector<ShownText> texts;      // of the last frame
    std::function<void()> each_frame;  // keeps a test's other clients going
    Vec2 window_size{1280, 720};
    std::string clipboard;
    Shell shell;
};

}  // namespace bankshot
