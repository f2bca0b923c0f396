#include "common/bots/bot_match.hpp"

#include "common/game/referee.hpp"
#include "common/game/step.hpp"

namespace bankshot {

BotMatch::BotMatch(const MatchSettings& settings, std::uint32_t seed)
    : rules_{make_rules(fit_rink(settings, settings.team_size.value_or(usual_team_size)))},
      world_{make_world(rules_, seed, settings.team_size.value_or(usual_team_size))} {
    begin_match(world_, rules_);
    for (Slot slot = 0; slot < slot_count; ++slot)
        bots_.emplace_back(slot, settings.bots[team_of(slot)], seed);
}

Events BotMatch::advance() {
    if (world_.match.phase == Phase::WarmUp) begin_match(world_, rules_);
    Inputs inputs;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (rules_.match.bots[team_of(slot)] != BotLevel::None)
            inputs[slot] = bots_[slot].fill_in(world_, rules_);
    }
    return step(world_, inputs, rules_);
}

}  // namespace bankshot
