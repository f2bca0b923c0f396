
#include <array>
#include <bitset>
#include <stdexcept>
#include <utility>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>

#include "client/platform/sfml/desktop.hpp"
#include "client/platform/sfml/os.hpp"
#include "client/platform/sfml/sfml_canvas.hpp"

namespace bankshot {
namespace {

// Above any monitor's rate, so that it binds only where vertical sync is off or missing.
constexpr unsigned max_frames_per_second = 250;
constexpr unsigned background_frames_per_second = 60;

sf::Vector2u size_for_desktop() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const unsigned height = std::max(720U, std::min(desktop.height, desktop.width * 9 / 16) * 3 / 4);
    return {std::min(height * 16 / 9, desktop.width), std::min(height, desktop.height)};
}

PointerMoved pointer_at(int x, int y) {
    return {{static_cast<double>(x), static_cast<double>(y)}};
}

// In the order of SFML's.
constexpr std::array mouse_buttons{Key::MouseLeft, Key::MouseRight, Key::MouseMiddle, Key::MouseBack,
                                   Key::MouseForward};

class SfmlWindow final : public Window {
public:
    explicit SfmlWindow(const WindowOptions& options) : options_{options} {
        open();
        window_.setVerticalSyncEnabled(options.vertical_sync);
    }

    void set_options(const WindowOptions& options) override {
        const WindowOptions before = std::exchange(options_, options);
        const bool reopens = options.full_screen != before.full_screen;
        if (reopens) {
            if (options.full_screen) windowed_size_ = window_.getSize();
            release_keys();
            open();
        }
        if (reopens || options.vertical_sync != before.vertical_sync)
            window_.setVerticalSyncEnabled(options.vertical_sync);
        limit_frame_rate();
    }

    std::vector<WindowEvent> poll() override {
        for (sf::Event event{}; window_.pollEvent(event);) take(event);
        while (const auto change = keys_->next(nullptr)) change_key(*change);
        return std::exchange(events_, {});
    }

    Canvas& canvas() override { return canvas_; }
    void begin_frame() override { canvas_.clear(); }

    void end_frame() override {
        // Well within the minute that is a screen saver's shortest wait.
        constexpr float seconds_between_resets = 20;
        if (options_.keep_screen_awake &&
            since_reset_.getElapsedTime().asSeconds() > seconds_between_resets) {
            since_reset_.restart();
            reset_screen_saver();
        }
        window_.display();
    }

private:
    void open() {
        const sf::VideoMode mode = options_.full_screen ? sf::VideoMode::getDesktopMode()
                                                        : sf::VideoMode{windowed_size_.x, windowed_size_.y};
        // SFML 2.5 on X11 centres it as if the desktop were as tall as it is wide. On a very wide desktop
        // that is out of sight, and SFML waits for ever for it to be seen: a taller one opens higher up.
        const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
        const bool out_of_sight = !options_.full_screen && desktop.width >= mode.height + 2 * desktop.height;
        window_.create(out_of_sight ? sf::VideoMode{mode.width, desktop.width - desktop.height} : mode,
                       "Bankshot", options_.full_screen ? sf::Style::Fullscreen : sf::Style::Default);
        if (!window_.isOpen()) throw std::runtime_error{"The system refuses to open a window."};
        if (out_of_sight) window_.setSize(windowed_size_);
        const sf::Vector2i room = sf::Vector2i{sf::Vector2u{desktop.width, desktop.height}} -
                                  sf::Vector2i{sf::Vector2u{mode.width, mode.height}};
        if (!options_.full_screen) window_.setPosition({std::max(room.x, 0) / 2, std::max(room.y, 0) / 2});
        limit_frame_rate();
        keys_ = read_keys_of(window_);
    }

    // A window that is closed never hears that its keys were let go.
    void release_keys() {
        for (std::size_t key = 0; key < key_count; ++key) {
            if (held_[key]) change_key({static_cast<Key>(key)});
        }
    }

    void change_key(KeyChanged change) {
        const auto key = static_cast<std::size_t>(change.key);
        change.repeat = change.down && held_[key];
        held_[key] = change.down;
        // Windows tells AltGr as Control and Alt.
        in_shortcut_ = change.down && change.control && !change.alt;
        events_.emplace_back(change);
    }

    void limit_frame_rate() {
        const bool full_rate = has_focus_ || options_.full_rate_without_focus;
        window_.setFramerateLimit(full_rate ? max_frames_per_second : background_frames_per_second);
    }

    void change_focus(bool focused) {
        // A key that went down just before must not stay down.
        while (const auto change = focused ? std::nullopt : keys_->next(nullptr)) change_key(*change);
        held_.reset();
        has_focus_ = focused;
        events_.emplace_back(FocusChanged{focused});
    }

    void take(const sf::Event& event) {
        switch (event.type) {
            case sf::Event::KeyPressed:
            case sf::Event::KeyReleased:
                if (const auto change = keys_->next(&event)) change_key(*change);
                break;
            case sf::Event::MouseButtonPressed:
            case sf::Event::MouseButtonReleased:
                events_.emplace_back(pointer_at(event.mouseButton.x, event.mouseButton.y));
                change_key({mouse_buttons.at(event.mouseButton.button),
                            event.type == sf::Event::MouseButtonPressed});
                break;
            case sf::Event::TextEntered:
                if (!in_shortcut_ && event.text.unicode >= U' ' && event.text.unicode != U'\x7F')
                    events_.emplace_back(TextTyped{event.text.unicode});
                break;
            case sf::Event::MouseMoved:
                events_.emplace_back(pointer_at(event.mouseMove.x, event.mouseMove.y));
                break;
            case sf::Event::MouseWheelScrolled:
                if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel)
                    events_.emplace_back(WheelTurned{event.mouseWheelScroll.delta});
                break;
            case sf::Event::GainedFocus: change_focus(true); break;
            case sf::Event::LostFocus: change_focus(false); break;
            case sf::Event::Closed: events_.emplace_back(CloseAsked{}); break;
            default: break;
        }
    }

    sf::RenderWindow window_;
    SfmlCanvas canvas_{window_};
    std::unique_ptr<KeyReader> keys_;
    WindowOptions options_;
    sf::Vector2u windowed_size_ = size_for_desktop();
    bool has_focus_ = true;
    std::bitset<key_count> held_;
    bool in_shortcut_ = false;  // X11 types a letter that is not Latin even with Control held
    std::vector<WindowEvent> events_;
    sf::Clock since_reset_;
};

class SfmlClipboard final : public Clipboard {
public:
    [[nodiscard]] bool can_read() const override { return true; }

    std::string read() override {
        const auto bytes = sf::Clipboard::getString().toUtf8();
        return {bytes.begin(), bytes.end()};
    }

    bool write(const std::string& text) override {
        sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
        return true;
    }
};

}  // namespace

std::unique_ptr<Window> open_window(const WindowOptions& options) {
    if (const auto problem = display_problem()) throw std::runtime_error{*problem};
    return std::make_unique<SfmlWindow>(options);
}

std::unique_ptr<Clipboard> open_clipboard() {
    return std::make_unique<SfmlClipboard>();
}

}  // namespace bankshot
