#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/platform/window_event.hpp"

namespace sf {
class Event;
class Window;
}  // namespace sf

// What SFML does not do for us, on each system.
namespace bankshot {

// Why no window can open here, as a sentence; none if one can.
[[nodiscard]] std::optional<std::string> display_problem();

// Counts as a touch of the mouse to the screen saver.
void reset_screen_saver();

// Tells a window's keys by their places, whatever the layout prints on them.
class KeyReader {
public:
    virtual ~KeyReader() = default;

    // Call it for each of SFML's key events, which keeps keys in order with the text that they type. Then
    // call it with null until it gives none.
    [[nodiscard]] virtual std::optional<KeyChanged> next(const sf::Event* event) = 0;
};

// It also notes what is printed on each key, for label_of_key.
[[nodiscard]] std::unique_ptr<KeyReader> read_keys_of(const sf::Window& window);

}  // namespace bankshot
