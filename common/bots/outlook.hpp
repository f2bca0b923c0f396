#pragma once

#include <array>
#include <cassert>
#include <cstddef>

#include "common/bots/goals_against.hpp"
#include "common/bots/skill.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {

// Some skaters of one team.
class Squad {
public:
    void add(Slot slot) { slots_[size_++] = slot; }
    void remove(Slot slot);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const Slot* begin() const { return slots_.data(); }
    [[nodiscard]] const Slot* end() const { return slots_.data() + size_; }

    // The one for whom `cost` is least. The squad must not be empty.
    template <typename Cost>
    [[nodiscard]] Slot cheapest(Cost cost) const {
        assert(!empty());
        Slot best = slots_[0];
        double least = cost(best);
        for (std::size_t index = 1; index < size_; ++index) {
            const double price = cost(slots_[index]);
            if (price >= least) continue;
            least = price;
            best = slots_[index];
        }
        return best;
    }

private:
    std::array<Slot, max_team_size> slots_{};
    std::size_t size_ = 0;
};

// The play as one bot sees it while he makes one decision.
struct Outlook {
    Outlook(const World& seen, const Rules& played_by, Slot own_slot, const BotSkill& own_skill,
            SlotSet humans, std::uint32_t seed);

    [[nodiscard]] const Skater& skater(Slot who) const { return world.skaters[who]; }
    // Where he will be if he holds his course.
    [[nodiscard]] Vec2 soon(Slot who, double seconds) const {
        return skater(who).position + skater(who).velocity * seconds;
    }
    // Metres from centre ice towards the net that we attack.
    [[nodiscard]] double depth(Vec2 point) const { return point.x * end; }
    [[nodiscard]] Vec2 spot(double at_depth, double across) const { return {at_depth * end, across}; }

    const World& world;
    const Rules& rules;
    Slot slot;
    Team team;
    const Skater& me;
    BotSkill skill;
    SlotSet people;
    Dice dice;
    double optimism;  // metres of room that he thinks a pass has, and it has not
    double end;       // the sign of x where we score
    Vec2 their_goal;
    Vec2 our_goal;
    Squad ours;  // with me
    Squad theirs;
    bool feeds = false;          // the bot leaves the scoring to the people on its team
    std::optional<Habit> habit;  // of theirs, that he knows to guard against
};

}  // namespace bankshot
