#include "client/platform/sfml/os.hpp"
#include "client/platform/sfml/scancode_reader.hpp"

// After ours, whose names its macros would change.
#include <windows.h>

namespace bankshot {

std::optional<std::string> display_problem() {
    return std::nullopt;
}

void reset_screen_saver() {
    SetThreadExecutionState(ES_DISPLAY_REQUIRED);
}

#if SFML_VERSION_MINOR >= 6
std::unique_ptr<KeyReader> read_keys_of(const sf::Window& /*window*/) {
    return std::make_unique<ScancodeReader>();
}
#endif

}  // namespace bankshot
