#pragma once

#include <array>
#include <optional>

#include "common/bots/bot.hpp"

// The bots of one room. They play the free skaters, and cover for whoever is away or has gone silent.
//
// A client has to guess every input that it has not been told, so the bots settle theirs ahead of time, and
// a snapshot can carry them. They do it by playing in a forecast of the match, in which people hold their
// controls:
//
//   tick          100 (now)   101        102  ...  110
//   bots' input               settled    settled   decided now, from the forecast of tick 109
//
// With no people the forecast is exact, and the bots play just as if they decided at the last moment. What
// a person does reaches them late, and that time comes off their reaction, which is at least as long.
namespace bankshot {

// A client at 100 ms predicts about eight ticks, and the quickest bot reacts in nine.
inline constexpr std::size_t bot_lead_ticks = 9;

class BotPlayers {
public:
    explicit BotPlayers(std::uint32_t seed) : seed_{seed} {}

    // Fills in the next tick's input for every skater on the ice who is not one of the `people`, whose own
    // inputs are there already. It costs one step(), or ten when the last forecast has turned out wrong.
    void play(const World& world, const Rules& rules, SlotSet people, Inputs& inputs);

    // The skaters that play() filled in.
    [[nodiscard]] SlotSet slots() const { return slots_; }

    // What such a skater will do `ticks` after the tick that play() filled in, from 1 to bot_lead_ticks.
    // It holds unless a person takes him over, or the bots are dismissed.
    [[nodiscard]] const Input& coming(Slot slot, std::size_t ticks) const;

    // They come back at the level that the rules then give.
    void dismiss() { slots_.reset(); }

private:
    // A world, and the inputs for the tick after it.
    struct Forecast {
        World world;
        Inputs inputs{};
    };
    static constexpr std::size_t forecast_count = bot_lead_ticks + 1;

    [[nodiscard]] Forecast& at(std::size_t ticks) { return forecasts_[(first_ + ticks) % forecast_count]; }
    void decide(Forecast& forecast, const Rules& rules, SlotSet deciding, SlotSet people,
                std::int32_t late_ticks);

    std::uint32_t seed_;
    SlotSet slots_;
    std::array<std::optional<Bot>, slot_count> bots_;
    std::array<Forecast, forecast_count> forecasts_;  // a ring
    std::size_t first_ = 0;
};

}  // namespace bankshot
