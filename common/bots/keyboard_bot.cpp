#include "common/bots/keyboard_bot.hpp"

#include "common/physics/dice.hpp"

namespace bankshot {

Vec2 nearest_keys(Vec2 steer) {
    constexpr double too_gentle = 0.2;
    constexpr double sine_of_half_an_eighth = 0.3827;
    if (length(steer) < too_gentle) return {};
    const auto key = [](double part) { return std::abs(part) > sine_of_half_an_eighth ? sign_of(part) : 0; };
    return {key(unit(steer).x), key(unit(steer).y)};
}

KeyboardBot::KeyboardBot(Slot slot, BotLevel level, std::uint32_t seed)
    : bot_{slot, level, seed}, slot_{slot}, seed_{seed} {}

Input KeyboardBot::play(const World& world, const Rules& rules, SlotSet people) {
    Input input = bot_.play(world, rules, people);
    const std::int32_t held = ticks_between(chosen_at_, world.tick);
    if (held >= hold_ticks_ || held < -ticks_per_second) {
        keys_ = nearest_keys(input.steer());
        chosen_at_ = world.tick;
        hold_ticks_ = to_ticks(Dice{~seed_, world.tick, slot_}.between(0.15, 0.5));
    }
    input.set_steer(keys_);
    return input;
}

}  // namespace bankshot
