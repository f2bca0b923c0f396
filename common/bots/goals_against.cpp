#include "common/bots/goals_against.hpp"

namespace bankshot {

void GoalsAgainst::watch(const World& world, Team ours) {
    constexpr double same_place = 6;  // metres
    const Team theirs = opponent(ours);
    if (world.match.score[theirs] < conceded_) *this = {};
    const Possession& possession = world.possession;
    // The shooter's follow-through marks a fresh shot, even one taken first time.
    if (const auto shooter = possession.touches[0]; shooter && possession.team == theirs &&
                                                    possession.flight == Flight::Shot &&
                                                    world.skaters[*shooter].no_touch_ticks > 0) {
        last_shot_ = {*shooter, world.skaters[*shooter].position * world.attacking_end(theirs)};
    }
    if (world.match.score[theirs] == conceded_) return;
    conceded_ = world.match.score[theirs];
    if (!last_shot_ || last_shot_->scorer != world.match.last_goal.scorer) return;

    const auto folded = [](Vec2 place) { return Vec2{place.x, std::abs(place.y)}; };
    for (const Habit& earlier : goals_) {
        if (earlier.scorer == last_shot_->scorer &&
            within(folded(earlier.place), folded(last_shot_->place), same_place))
            habit_ = last_shot_;
    }
    goals_.push_back(*last_shot_);
}

}  // namespace bankshot
