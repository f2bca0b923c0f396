#pragma once

#include <filesystem>
#include <optional>

#include "client/screens/replays/playhead.hpp"
#include "client/ui/match_overlay.hpp"

namespace bankshot {

// Plays a replay file, with a timeline and a spectator's cameras.
class ReplayScreen : public Screen {
public:
    ReplayScreen(Replay replay, double start_seconds) : playhead_{std::move(replay)} {
        playhead_.seek(start_seconds * ticks_per_second);
    }

    void run(Frame& frame, bool on_top) override;
    void show(Frame& frame) override;
    bool draw(Canvas& canvas) override;
    [[nodiscard]] bool keeps_screen_awake() const override { return playhead_.playing(); }

    [[nodiscard]] const Playhead& playhead() const { return playhead_; }
    [[nodiscard]] const MatchOverlay& overlay() const { return overlay_; }

private:
    void listen(Frame& frame);
    void jump_to_goal(Frame& frame, int way);
    void mark_clip(Frame& frame);
    void show_filming(Frame& frame);
    void show_buttons(Frame& frame, Box& row, Box& speed_row);
    void show_timeline(Frame& frame, const Box& box);
    void show_hints(Frame& frame, const Box& row) const;

    Playhead playhead_;
    MatchView view_;
    MatchOverlay overlay_;
    std::optional<std::int32_t> clip_start_;
    std::unique_ptr<VideoRecording> video_;  // while a clip is being filmed
    std::int32_t video_start_ = 0;
    std::int32_t video_end_ = 0;
    double footroom_ = 0;  // that the controls take
    bool scrubbing_ = false;
    bool controls_ = true;
    bool problem_shown_ = false;
};

}  // namespace bankshot
