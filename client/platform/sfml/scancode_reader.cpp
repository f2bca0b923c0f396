#include <array>
#include <map>

#include <SFML/Window/Event.hpp>

#include "client/platform/sfml/os.hpp"

#if SFML_VERSION_MINOR >= 6

namespace bankshot {
namespace {

using Scan = sf::Keyboard::Scan;

// One key, or several that follow each other both in our order and in SFML's.
struct KeyRun {
    Key first_key;
    sf::Keyboard::Scancode first_code;
    sf::Keyboard::Scancode last_code = first_code;
};

constexpr auto key_runs = std::to_array<KeyRun>({
    {Key::A, Scan::A, Scan::Z},
    {Key::Num1, Scan::Num1, Scan::Num9},
    {Key::F1, Scan::F1, Scan::F12},
    {Key::Numpad1, Scan::Numpad1, Scan::Numpad9},
    {Key::Num0, Scan::Num0},
    {Key::Escape, Scan::Escape},
    {Key::Enter, Scan::Enter},
    {Key::Space, Scan::Space},
    {Key::Tab, Scan::Tab},
    {Key::Backspace, Scan::Backspace},
    {Key::Insert, Scan::Insert},
    {Key::Delete, Scan::Delete},
    {Key::Home, Scan::Home},
    {Key::End, Scan::End},
    {Key::PageUp, Scan::PageUp},
    {Key::PageDown, Scan::PageDown},
    {Key::Left, Scan::Left},
    {Key::Right, Scan::Right},
    {Key::Up, Scan::Up},
    {Key::Down, Scan::Down},
    {Key::LeftShift, Scan::LShift},
    {Key::RightShift, Scan::RShift},
    {Key::LeftControl, Scan::LControl},
    {Key::RightControl, Scan::RControl},
    {Key::LeftAlt, Scan::LAlt},
    {Key::RightAlt, Scan::RAlt},
    {Key::LeftSystem, Scan::LSystem},
    {Key::RightSystem, Scan::RSystem},
    {Key::LeftBracket, Scan::LBracket},
    {Key::RightBracket, Scan::RBracket},
    {Key::Semicolon, Scan::Semicolon},
    {Key::Comma, Scan::Comma},
    {Key::Period, Scan::Period},
    {Key::Slash, Scan::Slash},
    {Key::Backslash, Scan::Backslash},
    {Key::Minus, Scan::Hyphen},
    {Key::Equal, Scan::Equal},
    {Key::Numpad0, Scan::Numpad0},
    {Key::Apostrophe, Scan::Apostrophe},
    {Key::Grave, Scan::Grave},
    {Key::NumpadPlus, Scan::NumpadPlus},
    {Key::NumpadMinus, Scan::NumpadMinus},
    {Key::NumpadMultiply, Scan::NumpadMultiply},
    {Key::NumpadDivide, Scan::NumpadDivide},
    {Key::Enter, Scan::NumpadEnter},
});

// From 2.6, SFML knows the places itself.
class ScancodeReader final : public KeyReader {
public:
    ScancodeReader() {
        for (const KeyRun& run : key_runs) {
            for (int step = 0; run.first_code + step <= run.last_code; ++step) {
                const auto code = static_cast<sf::Keyboard::Scancode>(run.first_code + step);
                places_[code] = static_cast<Key>(static_cast<int>(run.first_key) + step);
                const sf::String printed = sf::Keyboard::getDescription(code);
                set_printed_sign(places_[code], printed.getSize() == 1 ? printed[0] : 0);
            }
        }
    }

    std::optional<KeyChanged> next(const sf::Event* event) override {
        if (event == nullptr) return std::nullopt;
        const sf::Event::KeyEvent& key = event->key;
        const auto place = places_.find(key.scancode);
        if (place == places_.end()) return std::nullopt;
        const bool letter = key.code >= sf::Keyboard::A && key.code <= sf::Keyboard::Z;
        return KeyChanged{.key = place->second,
                          .down = event->type == sf::Event::KeyPressed,
                          .shift = key.shift,
                          .control = key.control || key.system,
                          .alt = key.alt,
                          .letter = static_cast<char>(letter ? 'a' + (key.code - sf::Keyboard::A) : 0)};
    }

private:
    std::map<sf::Keyboard::Scancode, Key> places_;
};

}  // namespace

std::unique_ptr<KeyReader> read_keys_of(const sf::Window& /*window*/) {
    return std::make_unique<ScancodeReader>();
}

}  // namespace bankshot

#endif
