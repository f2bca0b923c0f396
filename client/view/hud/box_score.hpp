#pragma once

#include <cstddef>
#include <span>

#include "client/view/paint/pen.hpp"
#include "common/game/rules.hpp"
#include "common/game/scoresheet.hpp"
#include "common/wire/league_messages.hpp"

// The scoresheet as a broadcast shows it: the result, every line, the stars, the goals, the figures and the
// shot map. It never shrinks to fit. Its sections stand side by side or one above another as the width
// allows, and what the height leaves over goes on to further pages.
namespace bankshot {

struct BoxScoreOf {
    const Scoresheet& sheet;
    const MatchState& match;
    const Rules& rules;
    std::span<const RatingChange> ratings;
};

// Draws one page in the middle of the room, and returns how many there are. The pen is in the HUD's points,
// and `letters` is the Text size setting.
std::size_t draw_box_score(const Pen& pen, const Area& room, const BoxScoreOf& of, double letters,
                           std::size_t page);

}  // namespace bankshot
