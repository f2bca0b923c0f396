#pragma once

#include <string>
#include <unordered_set>

namespace bankshot {

// The name itself if a reader could take it neither for a bot's nor for one of the `taken`, which are given
// by their look_of(). Otherwise the name with a suffix, as in "Marco 2" and "Bot 4 (player)".
[[nodiscard]] std::string distinct_name(const std::string& wished,
                                        const std::unordered_set<std::string>& taken);

// The name is cut short if the two would not fit.
[[nodiscard]] std::string with_suffix(const std::string& name, const std::string& suffix);

}  // namespace bankshot
