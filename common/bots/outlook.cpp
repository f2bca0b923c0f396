#include "common/bots/outlook.hpp"

#include <algorithm>

#include "common/bots/roles.hpp"

namespace bankshot {

void Squad::remove(Slot slot) {
    Slot* first = slots_.data();
    size_ = static_cast<std::size_t>(std::remove(first, first + size_, slot) - first);
}

Outlook::Outlook(const World& seen, const Rules& played_by, Slot own_slot, const BotSkill& own_skill,
                 SlotSet humans, std::uint32_t seed)
    : world{seen},
      rules{played_by},
      slot{own_slot},
      team{team_of(own_slot)},
      me{seen.skaters[own_slot]},
      skill{own_skill},
      people{humans},
      dice{seed, seen.tick, own_slot},
      optimism{skill.lane_sigma * dice.between(-1.7, 1.7)},
      end{seen.attacking_end(team)},
      their_goal{played_by.rink.goal_centre(end)},
      our_goal{played_by.rink.goal_centre(-end)} {
    for (Slot who = 0; who < slot_count; ++who) {
        if (world.in_play(who)) (team_of(who) == team ? ours : theirs).add(who);
    }
    feeds = rules.match.follow && std::ranges::any_of(ours, [this](Slot who) {
                return who != slot && people[who] && is_playing(*this, who);
            });
}

}  // namespace bankshot
