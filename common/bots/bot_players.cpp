#include "common/bots/bot_players.hpp"

#include <cassert>

#include "common/game/step.hpp"

namespace bankshot {

void BotPlayers::play(const World& world, const Rules& rules, SlotSet people, Inputs& inputs) {
    first_ = (first_ + 1) % forecast_count;
    // Those who have inputs settled for this tick and the coming ones.
    SlotSet settled = at(0).world.tick == world.tick ? slots_ : SlotSet{};
    bool as_forecast = settled.any() && at(0).world == world;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        slots_[slot] = !people[slot] && world.skaters[slot].on_ice;
        as_forecast = as_forecast && slots_[slot] == settled[slot] &&
                      (!people[slot] || inputs[slot] == at(0).inputs[slot]);
        if (!slots_[slot] || settled[slot]) continue;
        bots_[slot].emplace(slot, rules.match.bots[team_of(slot)], seed_);
    }
    settled &= slots_;
    if (slots_.none()) return;

    if (!as_forecast) at(0).world = world;
    std::int32_t late_ticks = 0;  // since the play last turned, in the forecast
    for (std::size_t ticks = as_forecast ? bot_lead_ticks : 0; ticks <= bot_lead_ticks; ++ticks) {
        Forecast& forecast = at(ticks);
        if (ticks > 0) {
            const Forecast& before = at(ticks - 1);
            forecast.world = before.world;
            step(forecast.world, before.inputs, rules);
            late_ticks = situation_of(forecast.world) == situation_of(before.world) ? late_ticks + 1 : 0;
        }
        for (Slot slot = 0; slot < slot_count; ++slot) {
            if (!slots_[slot]) forecast.inputs[slot] = inputs[slot];
        }
        if (ticks < bot_lead_ticks) decide(forecast, rules, slots_ & ~settled, people, 0);
    }
    decide(at(bot_lead_ticks), rules, slots_, people, late_ticks);
    inputs = at(0).inputs;
}

void BotPlayers::decide(Forecast& forecast, const Rules& rules, SlotSet deciding, SlotSet people,
                        std::int32_t late_ticks) {
    const World& world = forecast.world;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (!deciding[slot]) continue;
        forecast.inputs[slot] =
            world.match.paused
                ? world.skaters[slot].input
                : without_idle_aim(world, slot, bots_[slot]->fill_in(world, rules, people, late_ticks));
    }
}

const Input& BotPlayers::coming(Slot slot, std::size_t ticks) const {
    assert(slots_[slot] && ticks <= bot_lead_ticks);
    return forecasts_[(first_ + ticks) % forecast_count].inputs[slot];
}

}  // namespace bankshot
