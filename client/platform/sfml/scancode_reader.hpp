#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include <SFML/Window/Event.hpp>

#include "client/platform/sfml/os.hpp"

#if SFML_VERSION_MINOR >= 6

namespace bankshot {

// From 2.6, SFML knows the places itself.
class ScancodeReader final : public KeyReader {
public:
    ScancodeReader() {
        for (const auto& [code, key] : places) {
            const sf::String printed = sf::Keyboard::getDescription(code);
            set_printed_sign(key, printed.getSize() == 1 ? printed[0] : 0);
        }
    }

    std::optional<KeyChanged> next(const sf::Event* event) override {
        if (event == nullptr) return std::nullopt;
        const sf::Event::KeyEvent& key = event->key;
        const auto place = std::ranges::find(places, key.scancode, &Place::first);
        if (place == places.end()) return std::nullopt;
        const bool letter = key.code >= sf::Keyboard::A && key.code <= sf::Keyboard::Z;
        return KeyChanged{.key = place->second,
                          .down = event->type == sf::Event::KeyPressed,
                          .shift = key.shift,
                          .control = key.control || key.system,
                          .alt = key.alt,
                          .letter = static_cast<char>(letter ? 'a' + (key.code - sf::Keyboard::A) : 0)};
    }

private:
    using Scan = sf::Keyboard::Scan;
    using Place = std::pair<sf::Keyboard::Scancode, Key>;

    static constexpr auto places = std::to_array<Place>({{Scan::A, Key::A},
                                                         {Scan::B, Key::B},
                                                         {Scan::C, Key::C},
                                                         {Scan::D, Key::D},
                                                         {Scan::E, Key::E},
                                                         {Scan::F, Key::F},
                                                         {Scan::G, Key::G},
                                                         {Scan::H, Key::H},
                                                         {Scan::I, Key::I},
                                                         {Scan::J, Key::J},
                                                         {Scan::K, Key::K},
                                                         {Scan::L, Key::L},
                                                         {Scan::M, Key::M},
                                                         {Scan::N, Key::N},
                                                         {Scan::O, Key::O},
                                                         {Scan::P, Key::P},
                                                         {Scan::Q, Key::Q},
                                                         {Scan::R, Key::R},
                                                         {Scan::S, Key::S},
                                                         {Scan::T, Key::T},
                                                         {Scan::U, Key::U},
                                                         {Scan::V, Key::V},
                                                         {Scan::W, Key::W},
                                                         {Scan::X, Key::X},
                                                         {Scan::Y, Key::Y},
                                                         {Scan::Z, Key::Z},
                                                         {Scan::Num0, Key::Num0},
                                                         {Scan::Num1, Key::Num1},
                                                         {Scan::Num2, Key::Num2},
                                                         {Scan::Num3, Key::Num3},
                                                         {Scan::Num4, Key::Num4},
                                                         {Scan::Num5, Key::Num5},
                                                         {Scan::Num6, Key::Num6},
                                                         {Scan::Num7, Key::Num7},
                                                         {Scan::Num8, Key::Num8},
                                                         {Scan::Num9, Key::Num9},
                                                         {Scan::F1, Key::F1},
                                                         {Scan::F2, Key::F2},
                                                         {Scan::F3, Key::F3},
                                                         {Scan::F4, Key::F4},
                                                         {Scan::F5, Key::F5},
                                                         {Scan::F6, Key::F6},
                                                         {Scan::F7, Key::F7},
                                                         {Scan::F8, Key::F8},
                                                         {Scan::F9, Key::F9},
                                                         {Scan::F10, Key::F10},
                                                         {Scan::F11, Key::F11},
                                                         {Scan::F12, Key::F12},
                                                         {Scan::Escape, Key::Escape},
                                                         {Scan::Enter, Key::Enter},
                                                         {Scan::Space, Key::Space},
                                                         {Scan::Tab, Key::Tab},
                                                         {Scan::Backspace, Key::Backspace},
                                                         {Scan::Insert, Key::Insert},
                                                         {Scan::Delete, Key::Delete},
                                                         {Scan::Home, Key::Home},
                                                         {Scan::End, Key::End},
                                                         {Scan::PageUp, Key::PageUp},
                                                         {Scan::PageDown, Key::PageDown},
                                                         {Scan::Left, Key::Left},
                                                         {Scan::Right, Key::Right},
                                                         {Scan::Up, Key::Up},
                                                         {Scan::Down, Key::Down},
                                                         {Scan::LShift, Key::LeftShift},
                                                         {Scan::RShift, Key::RightShift},
                                                         {Scan::LControl, Key::LeftControl},
                                                         {Scan::RControl, Key::RightControl},
                                                         {Scan::LAlt, Key::LeftAlt},
                                                         {Scan::RAlt, Key::RightAlt},
                                                         {Scan::LSystem, Key::LeftSystem},
                                                         {Scan::RSystem, Key::RightSystem},
                                                         {Scan::LBracket, Key::LeftBracket},
                                                         {Scan::RBracket, Key::RightBracket},
                                                         {Scan::Semicolon, Key::Semicolon},
                                                         {Scan::Comma, Key::Comma},
                                                         {Scan::Period, Key::Period},
                                                         {Scan::Slash, Key::Slash},
                                                         {Scan::Backslash, Key::Backslash},
                                                         {Scan::Hyphen, Key::Minus},
                                                         {Scan::Equal, Key::Equal},
                                                         {Scan::Numpad0, Key::Numpad0},
                                                         {Scan::Numpad1, Key::Numpad1},
                                                         {Scan::Numpad2, Key::Numpad2},
                                                         {Scan::Numpad3, Key::Numpad3},
                                                         {Scan::Numpad4, Key::Numpad4},
                                                         {Scan::Numpad5, Key::Numpad5},
                                                         {Scan::Numpad6, Key::Numpad6},
                                                         {Scan::Numpad7, Key::Numpad7},
                                                         {Scan::Numpad8, Key::Numpad8},
                                                         {Scan::Numpad9, Key::Numpad9},
                                                         {Scan::Apostrophe, Key::Apostrophe},
                                                         {Scan::Grave, Key::Grave},
                                                         {Scan::NumpadPlus, Key::NumpadPlus},
                                                         {Scan::NumpadMinus, Key::NumpadMinus},
                                                         {Scan::NumpadMultiply, Key::NumpadMultiply},
                                                         {Scan::NumpadDivide, Key::NumpadDivide},
                                                         {Scan::NumpadEnter, Key::Enter}});
};

}  // namespace bankshot

#endif
