#pragma once

#include <vector>

#include "common/game/handicap.hpp"
#include "tests/support/people.hpp"

namespace bankshot {

using Group = PerTeam<std::vector<Skill>>;

struct MatchRecord {
    PerTeam<std::int32_t> score;
    std::array<int, slot_count> goals{};       // by slot, of which people have the first of each side
    std::array<int, slot_count> puck_ticks{};  // likewise
    int live_ticks = 0;
    int bot_goals = 0;  // by the bots of a side that has people
};

// A group that plays match after match, as in a room: teams and rink fit it, and handicaps and bots move.
class Night {
public:
    Night(Group group, const MatchSettings& settings, std::uint32_t seed);

    MatchRecord play_match();

    // As an owner sets one.
    void set_handicap(Slot slot, int level) { world_.controls[slot].handicap = level; }
    [[nodiscard]] const World& world() const { return world_; }

private:
    Group group_;
    SlotSet people_;
    Rules rules_;
    World world_;
};

// How many matches a test plays for each figure: this many, or what BANKSHOT_MATCHES says.
[[nodiscard]] int matches_to_play(int usual);

}  // namespace bankshot
