#pragma once

#include <memory>

#include "client/screens/match/goal_replay.hpp"
#include "client/ui/match_overlay.hpp"

namespace bankshot {

class Session;

// A live match as a broadcast: the overlay, the goals' replays, the highlights, and this machine's own
// recording of it.
class Broadcast {
public:
    // It hears the session's snapshots from now on, so it must not go while the session is still updated.
    explicit Broadcast(Session& session);
    ~Broadcast();
    Broadcast(const Broadcast&) = delete;
    Broadcast& operator=(const Broadcast&) = delete;

    // Every frame, before the session is updated.
    void follow_settings(Frame& frame);
    // Every frame, before the view is updated.
    void present(const Frame& frame, Scene& scene, ViewOptions& options);
    // The keys and their hints, while nothing lies on top of the match.
    void show(Frame& frame, const MatchView& view, bool with_chat);
    void draw(Canvas& canvas, double footroom);

    [[nodiscard]] const MatchOverlay& overlay() const { return overlay_; }
    // Whether it has the whole screen, and prompts would be in its way.
    [[nodiscard]] bool replaying() const { return goal_replay_.playing(); }
    [[nodiscard]] bool has_highlights_to_show() const { return goal_replay_.has_highlights_to_show(); }

private:
    struct Recording;

    void hear(const World& world, const Events& events);
    void show_hints(Frame& frame, bool with_chat) const;

    Session& session_;
    std::unique_ptr<Recording> recording_;
    MatchOverlay overlay_;
    GoalReplay goal_replay_;
    bool spectator_ = false;
    bool hints_ = true;
    double pixels_per_point_ = 1;
    Batch batch_;
};

}  // namespace bankshot
