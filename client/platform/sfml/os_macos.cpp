#include "client/platform/sfml/os.hpp"

#include "client/platform/sfml/scancode_reader.hpp"

// After ours, whose names its macros would change.
#include <IOKit/pwr_mgt/IOPMLib.h>

namespace bankshot {

std::optional<std::string> display_problem() {
    return std::nullopt;
}

void reset_screen_saver() {
    static IOPMAssertionID activity = kIOPMNullAssertionID;
    IOPMAssertionDeclareUserActivity(CFSTR("Bankshot"), kIOPMUserActiveLocal, &activity);
}

#if SFML_VERSION_MINOR >= 6
std::unique_ptr<KeyReader> read_keys_of(const sf::Window& /*window*/) {
    return std::make_unique<ScancodeReader>();
}
#endif

}  // namespace bankshot
