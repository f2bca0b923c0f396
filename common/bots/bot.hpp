#pragma once

#include <cstdint>
#include <optional>

#include "common/bots/goals_against.hpp"
#include "common/bots/intent.hpp"
#include "common/bots/skill.hpp"
#include "common/game/input.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// When any of this changes, the play has turned.
struct Situation {
    Phase phase = Phase::WarmUp;
    std::optional<Slot> carrier;
    Flight flight = Flight::Loose;
    bool frozen = false;

    bool operator==(const Situation&) const = default;
};

[[nodiscard]] Situation situation_of(const World& world);

// Plays one skater, through the same Input as a person. He may take over at any moment, and the worlds that
// he is shown may skip ticks, repeat them or go back, as a client's predictions do.
class Bot {
public:
    Bot(Slot slot, BotLevel level, std::uint32_t seed);

    // The controls for the tick after `world`. `people` are the slots that bots look for with a pass. If
    // the play has turned since he last looked, it did so `late_ticks` ago, and he has that much less to
    // wait.
    [[nodiscard]] Input play(const World& world, const Rules& rules, SlotSet people = {},
                             std::int32_t late_ticks = 0);

    // The same, in a place that no person has: as well as the rules, handicaps and ladder say, whatever the
    // level that the bot was made with, and ready to be taken over.
    [[nodiscard]] Input fill_in(const World& world, const Rules& rules, SlotSet people = {},
                                std::int32_t late_ticks = 0);

private:
    void notice(const World& world, std::int32_t late_ticks);
    void think(const World& world, const Rules& rules, SlotSet people);
    void work_buttons(const World& world);
    void take_draw(const World& world);

    Slot slot_;
    BotSkill skill_;
    std::uint32_t seed_;
    Tick last_tick_ = 0;
    std::optional<Slot> body_;
    Situation situation_;
    std::int32_t situation_ticks_ = 0;  // since it last changed
    std::optional<Slot> last_carrier_;
    std::int32_t quiet_ticks_ = 0;  // since the last shot, pass or new carrier
    std::int32_t think_ticks_ = 0;  // until his next decision
    GoalsAgainst goals_against_;
    Intent intent_;
    Input input_;
};

}  // namespace bankshot
