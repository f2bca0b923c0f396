#pragma once

#include <string>

#include "common/bots/match_tally.hpp"

namespace bankshot {

// Holds no timing, so the same flags always give the same text.
[[nodiscard]] std::string totals_as_json(const Totals& totals);

[[nodiscard]] std::string totals_as_text(const Totals& totals, const MatchSettings& settings,
                                         double cpu_seconds);

}  // namespace bankshot
