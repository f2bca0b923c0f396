#pragma once

#include "client/platform/browser/browser.hpp"
#include "client/play/services.hpp"

namespace bankshot {

// What page/main.js offers. Throws std::invalid_argument with a sentence for the user if the link is damaged.
[[nodiscard]] Services browser_services(const JsValue& page);

}  // namespace bankshot
