#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "common/replay/replay.hpp"

namespace bankshot {

// Where a viewer is in a replay, and how fast they go through it.
class Playhead {
public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
    static constexpr std::int32_t run_up_ticks = to_ticks(5);  // before a goal that is jumped to

    explicit Playhead(Replay replay) : replay_{std::move(replay)}, moment_{replay_.at(0)} {}

    // Returns what happened on the way.
    Events advance(double seconds);
    // Whether the picture has jumped since the last call.
    [[nodiscard]] bool take_cut() { return std::exchange(cut_, false); }

    // At the end, it starts again.
    void play_or_pause();
    // Pauses, and moves by one tick.
    void step(int way);
    void change_speed(int way);
    void play_at_full_speed();
    void seek(double tick);
    // To the run-up of the next goal, however near it is, or of the one before. False if there is none.
    bool jump_to_goal(int way);

    [[nodiscard]] Replay& replay() { return replay_; }
    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const ReplayMoment& moment() const { return moment_; }
    [[nodiscard]] double tick() const { return moment_.tick; }
    [[nodiscard]] double speed() const { return speeds[speed_]; }
    [[nodiscard]] bool at_end() const { return tick() >= replay_.ticks(); }
    [[nodiscard]] bool playing() const { return !paused_ && !at_end(); }
    // Seconds of play that the last advance() covered.
    [[nodiscard]] double played_seconds() const { return played_seconds_; }

private:
    static constexpr std::size_t full_speed = 3;

    Replay replay_;
    ReplayMoment moment_;
    std::size_t speed_ = full_speed;
    bool paused_ = false;
    bool stepping_ = false;
    bool cut_ = true;
    double played_seconds_ = 0;
    std::optional<std::int32_t> jumped_to_;  // the tick of the goal whose run-up is being shown
};

}  // namespace bankshot
