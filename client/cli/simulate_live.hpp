#pragma once

#include <cstdint>

#include "common/game/match_settings.hpp"

namespace bankshot {

// Plays one match among bots in real time: drawn on a terminal, and as lines of commentary anywhere else.
void play_live(const MatchSettings& settings, std::uint32_t seed);

}  // namespace bankshot
