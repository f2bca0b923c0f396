#include "client/screens/replays/playhead.hpp"

#include <algorithm>
#include <cmath>

namespace bankshot {

Events Playhead::advance(double seconds) {
    constexpr double max_frame_seconds = 0.25;
    const double from = tick();
    double to = playing() ? from + std::min(seconds, max_frame_seconds) * speed() * ticks_per_second : from;
    if (std::exchange(stepping_, false)) to = std::floor(from) + 1;
    played_seconds_ = (to - from) * tick_seconds;
    if (to <= from) return {};
    Events events = replay_.events_between(from, to);
    moment_ = replay_.at(to);
    cut_ = cut_ || tick() > to;
    return events;
}

void Playhead::play_or_pause() {
    paused_ = playing();
    if (at_end()) seek(0);
}

void Playhead::step(int way) {
    paused_ = true;
    stepping_ = way > 0;
    if (way < 0) seek(std::ceil(tick()) - 1);
}

void Playhead::change_speed(int way) {
    if (way > 0 && speed_ + 1 < speeds.size()) ++speed_;
    if (way < 0 && speed_ > 0) --speed_;
}

void Playhead::play_at_full_speed() {
    speed_ = full_speed;
    paused_ = false;
}

void Playhead::seek(double tick) {
    jumped_to_.reset();
    const double from = moment_.tick;
    moment_ = replay_.at(tick);
    cut_ = cut_ || moment_.tick != from;
}

bool Playhead::jump_to_goal(int way) {
    // Going back shows this goal again, unless its run-up has only just begun.
    constexpr double grace_ticks = to_ticks(1.5);
    const auto run_up = [](std::int32_t goal) { return std::max(0, goal - run_up_ticks); };
    std::optional<std::int32_t> target;
    for (const GoalMark& goal : replay_.goals()) {
        const bool ahead = goal.tick > tick() && goal.tick > jumped_to_;
        if (way > 0 ? ahead && !target : run_up(goal.tick) < tick() - grace_ticks) target = goal.tick;
    }
    if (!target) return false;
    seek(run_up(*target));
    jumped_to_ = target;
    return true;
}

}  // namespace bankshot
