#pragma once

#include <optional>
#include <vector>

#include "common/lab/shot.hpp"

namespace bankshot {

inline constexpr int volley_shots = 1000;

struct Volley {
    Tally tally;
    std::vector<Shot> first_shots;  // as many as are worth drawing
};

// One request on the screen: its latest shot and how far that has played, and its volley.
class Trial {
public:
    // It starts with its first shot already over, so that the plots follow a slider as it moves.
    explicit Trial(const ShotRequest& request);

    // Plays the first shot, and on each later call the next.
    void fire();
    void fire_volley();
    // Returns what happened in that time.
    Events advance(double seconds);

    [[nodiscard]] const ShotRequest& request() const { return request_; }
    [[nodiscard]] const Experiment& experiment() const { return experiment_; }
    [[nodiscard]] const Shot& shot() const { return shot_; }
    [[nodiscard]] const std::optional<Volley>& volley() const { return volley_; }
    [[nodiscard]] ShotMoment now() const { return shot_.moment_at(clock_); }
    [[nodiscard]] double clock() const { return clock_; }
    [[nodiscard]] bool decided() const { return clock_ >= shot_.decided_at; }
    [[nodiscard]] bool over() const { return clock_ >= shot_.moments.back().seconds; }
    // The goalie as he is now, or once it is over, as the puck found him.
    [[nodiscard]] ShotMoment goalie_moment() const {
        return over() ? shot_.moment_at(shot_.decided_at) : now();
    }

private:
    ShotRequest request_;
    Experiment experiment_;
    Shot shot_;
    int fired_ = 0;
    double clock_;
    std::size_t events_played_ = shot_.events.size();
    std::optional<Volley> volley_;
};

}  // namespace bankshot
