#include "client/platform/sfml/os.hpp"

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

}  // namespace bankshot
