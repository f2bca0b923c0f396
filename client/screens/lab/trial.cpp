#include "client/screens/lab/trial.hpp"

#include <algorithm>

namespace bankshot {

Trial::Trial(const ShotRequest& request)
    : request_{request},
      experiment_{request},
      shot_{experiment_.fire()},
      clock_{shot_.moments.back().seconds} {}

void Trial::fire() {
    shot_ = experiment_.fire(fired_++);
    clock_ = 0;
    events_played_ = 0;
}

void Trial::fire_volley() {
    constexpr int drawn_shots = 150;
    volley_ = Volley{.tally = experiment_.volley(volley_shots)};
    for (int number = 0; number < drawn_shots; ++number)
        volley_->first_shots.push_back(experiment_.fire(number));
}

Events Trial::advance(double seconds) {
    clock_ = std::min(clock_ + seconds, shot_.moments.back().seconds);
    Events events;
    for (; events_played_ < shot_.events.size(); ++events_played_) {
        const Event& event = shot_.events[events_played_];
        if (event.tick * tick_seconds > clock_) break;
        events.push_back(event);
    }
    return events;
}

}  // namespace bankshot
