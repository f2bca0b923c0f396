#include "client/screens/replays/playhead.hpp"

#include <algorithm>
#include <cmath>

namespace bankshot {

Events Playhead::advance(double seconds) {
    constexpr double longest_frame_seconds = 0.25;
    const double from = tick();
    double to =
        playing() ? from + std::min(seconds, longest_frame_seconds) * speed() * ticks_per_second : from;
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

void Playhead::seek(double tick) {
    const double from = moment_.tick;
    moment_ = replay_.at(tick);
    cut_ = cut_ || moment_.tick != from;
}

bool Playhead::jump_to_goal(int way) {
    // Going back shows this goal again, unless its run-up has only just begun.
    constexpr double grace_ticks = to_ticks(1.5);
    std::optional<double> target;
    for (const GoalMark& goal : replay_.goals()) {
        const double start = std::max(0, goal.tick - run_up_ticks);
        if (way > 0 ? start > tick() && !target : start < tick() - grace_ticks) target = start;
    }
    if (target) seek(*target);
    return target.has_value();
}

}  // namespace bankshot
