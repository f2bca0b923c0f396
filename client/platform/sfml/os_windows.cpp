#include "client/platform/sfml/os.hpp"

// After ours, whose names its macros would change.
#include <windows.h>

namespace bankshot {

std::optional<std::string> display_problem() {
    return std::nullopt;
}

void reset_screen_saver() {
    SetThreadExecutionState(ES_DISPLAY_REQUIRED);
}

}  // namespace bankshot
