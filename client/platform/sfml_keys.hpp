#pragma once

#include <optional>

#include <SFML/Window/Event.hpp>

#include "client/platform/keys.hpp"

#define BANKSHOT_SFML_SCANCODES (SFML_VERSION_MINOR >= 6)

// For the sources of this folder only.
namespace bankshot {

[[nodiscard]] std::optional<Key> key_of(const sf::Event::KeyEvent& event);
[[nodiscard]] std::optional<Key> key_of(sf::Mouse::Button button);

// Notes what is printed on each key, for label_of_key. It needs a display.
void read_keyboard_layout();

}  // namespace bankshot
