#include "common/bots/mouse_bot.hpp"

#include "common/game/step.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {

Input MouseBot::play(const World& world, const Rules& rules, SlotSet people) {
    // Together these keep his aim about 0.15 m from its mark.
    constexpr double tremor = 0.08;  // metres in a tick, at most, each way
    constexpr double drift_kept = 0.9;

    Input input = bot_.play(world, rules, people);
    Dice dice{seed_, world.tick, slot_count + std::uint32_t{slot_}};
    drift_ = drift_ * drift_kept + Vec2{dice.between(-tremor, tremor), dice.between(-tremor, tremor)};
    input.set_aim((aim_matters(world, slot_, input) ? input.aim() : world.puck.position) + drift_);
    if (input.aim() == last_.aim()) ++input.aim_x;
    return last_ = input;
}

}  // namespace bankshot
