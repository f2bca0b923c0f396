#include "client/platform/window.hpp"

#include <bitset>
#include <stdexcept>
#include <utility>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Clipboard.hpp>

#include "client/platform/sfml_canvas.hpp"
#include "client/platform/sfml_keys.hpp"

namespace bankshot {
namespace {

// Above any monitor's rate, so that it binds only where vertical sync is off or missing.
constexpr unsigned most_frames_per_second = 250;
constexpr unsigned background_frames_per_second = 60;

sf::Vector2u size_for_desktop() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const unsigned height = std::max(720U, std::min(desktop.height, desktop.width * 9 / 16) * 3 / 4);
    return {std::min(height * 16 / 9, desktop.width), std::min(height, desktop.height)};
}

PointerMoved pointer_at(int x, int y) {
    return {{static_cast<double>(x), static_cast<double>(y)}};
}

}  // namespace

struct Window::Parts {
    sf::RenderWindow window;
    SfmlCanvas canvas{window};
    WindowOptions options;
    sf::Vector2u windowed_size;
    bool has_focus = true;
    std::bitset<key_count> held;
    std::vector<WindowEvent> events;

    void open() {
        const sf::VideoMode mode = options.full_screen ? sf::VideoMode::getDesktopMode()
                                                       : sf::VideoMode{windowed_size.x, windowed_size.y};
        // SFML 2.5 on X11 centres it as if the desktop were as tall as it is wide. On a very wide desktop
        // that is out of sight, and SFML waits for ever for it to be seen: a taller one opens higher up.
        const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
        const bool out_of_sight = !options.full_screen && desktop.width >= mode.height + 2 * desktop.height;
        window.create(out_of_sight ? sf::VideoMode{mode.width, desktop.width - desktop.height} : mode,
                      "Bankshot", options.full_screen ? sf::Style::Fullscreen : sf::Style::Default);
        if (!window.isOpen()) throw std::runtime_error{"The system refuses to open a window."};
        if (out_of_sight) window.setSize(windowed_size);
        const sf::Vector2i room = sf::Vector2i{sf::Vector2u{desktop.width, desktop.height}} -
                                  sf::Vector2i{sf::Vector2u{mode.width, mode.height}};
        if (!options.full_screen) window.setPosition({std::max(room.x, 0) / 2, std::max(room.y, 0) / 2});
        limit_frame_rate();
        read_keyboard_layout();
        canvas.clear();
    }

    // A window that is closed never hears that its keys were let go.
    void release_keys() {
        for (std::size_t key = 0; key < key_count; ++key) {
            if (held[key]) change_key(static_cast<Key>(key), {});
        }
    }

    void change_key(std::optional<Key> key, KeyChanged change) {
        if (!key) return;
        change.key = *key;
        change.repeat = change.down && held[static_cast<std::size_t>(*key)];
        held[static_cast<std::size_t>(*key)] = change.down;
        events.emplace_back(change);
    }

    void limit_frame_rate() {
        const bool full_rate = has_focus || options.full_rate_without_focus;
        window.setFramerateLimit(full_rate ? most_frames_per_second : background_frames_per_second);
    }

    void change_focus(bool focused) {
        held.reset();
        has_focus = focused;
        limit_frame_rate();
        events.emplace_back(FocusChanged{focused});
    }

    void take(const sf::Event& event) {
        switch (event.type) {
            case sf::Event::KeyPressed:
            case sf::Event::KeyReleased:
                change_key(key_of(event.key), {.down = event.type == sf::Event::KeyPressed,
                                               .shift = event.key.shift,
                                               .control = event.key.control || event.key.system,
                                               .alt = event.key.alt});
                break;
            case sf::Event::MouseButtonPressed:
            case sf::Event::MouseButtonReleased:
                events.emplace_back(pointer_at(event.mouseButton.x, event.mouseButton.y));
                change_key(key_of(event.mouseButton.button),
                           {.down = event.type == sf::Event::MouseButtonPressed});
                break;
            case sf::Event::TextEntered:
                if (event.text.unicode >= U' ' && event.text.unicode != U'\x7F')
                    events.emplace_back(TextTyped{event.text.unicode});
                break;
            case sf::Event::MouseMoved:
                events.emplace_back(pointer_at(event.mouseMove.x, event.mouseMove.y));
                break;
            case sf::Event::MouseWheelScrolled:
                if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel)
                    events.emplace_back(WheelTurned{event.mouseWheelScroll.delta});
                break;
            case sf::Event::GainedFocus: change_focus(true); break;
            case sf::Event::LostFocus: change_focus(false); break;
            case sf::Event::Closed: events.emplace_back(CloseAsked{}); break;
            default: break;
        }
    }
};

Window::Window(const WindowOptions& options, std::optional<Vec2> size) {
    if (const auto problem = display_problem()) throw std::runtime_error{*problem};
    parts_ = std::make_unique<Parts>();
    parts_->options = options;
    parts_->windowed_size = size
                                ? sf::Vector2u{static_cast<unsigned>(size->x), static_cast<unsigned>(size->y)}
                                : size_for_desktop();
    parts_->open();
    parts_->window.setVerticalSyncEnabled(options.vertical_sync);
}

Window::~Window() = default;

void Window::set_options(const WindowOptions& options) {
    const WindowOptions before = std::exchange(parts_->options, options);
    if (options == before) return;
    if (options.full_screen != before.full_screen) {
        if (options.full_screen) parts_->windowed_size = parts_->window.getSize();
        parts_->release_keys();
        parts_->open();
    }
    parts_->window.setVerticalSyncEnabled(options.vertical_sync);
    parts_->limit_frame_rate();
}

std::vector<WindowEvent> Window::poll() {
    for (sf::Event event{}; parts_->window.pollEvent(event);) parts_->take(event);
    parts_->canvas.clear();
    return std::exchange(parts_->events, {});
}

Canvas& Window::canvas() {
    return parts_->canvas;
}

Vec2 Window::size() const {
    return parts_->canvas.size();
}

void Window::show() {
    parts_->window.display();
}

std::string Window::clipboard() const {
    const auto bytes = sf::Clipboard::getString().toUtf8();
    return {bytes.begin(), bytes.end()};
}

void Window::set_clipboard(const std::string& text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

}  // namespace bankshot
