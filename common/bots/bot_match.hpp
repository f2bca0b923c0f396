#pragma once

#include <cstdint>
#include <vector>

#include "common/bots/bot.hpp"
#include "common/game/event.hpp"

namespace bankshot {

// A whole match among bots, with no network, from the opening faceoff. A side whose level is None stands
// still.
class BotMatch {
public:
    BotMatch(const MatchSettings& settings, std::uint32_t seed);

    // Plays one tick. Past the final score it goes on, into the next match.
    Events advance();

    // True while the final score stands, which is for some seconds.
    [[nodiscard]] bool over() const { return world_.match.phase == Phase::Final; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }

private:
    Rules rules_;
    World world_;
    std::vector<Bot> bots_;  // by slot
};

}  // namespace bankshot
