#pragma once

#include <optional>
#include <string_view>

#include "client/platform/keys.hpp"

namespace bankshot {

// The key at the place that a KeyboardEvent's `code` names, or the button that page/input.js names.
[[nodiscard]] std::optional<Key> key_with_code(std::string_view code);

}  // namespace bankshot
