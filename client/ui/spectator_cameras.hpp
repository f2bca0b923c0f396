#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/ui/hints.hpp"
#include "client/view/match_view.hpp"

namespace bankshot {

enum class CameraMode : std::uint8_t { Director, Follow, WholeRink, Free };

// What a director would show of this moment: the puck and where it is going, the skaters near it, and the net
// that is under attack.
[[nodiscard]] Framing frame_the_play(const World& world, const Rink& rink);

// The cameras of someone who watches a match or a replay.
class SpectatorCameras {
public:
    // `pointer_free` is false while the mouse is on something drawn over the ice.
    void listen(const Frame& frame, const World& world, const MatchView& view, bool pointer_free = true);
    void point(Scene& scene, ViewOptions& options, double seconds);

    [[nodiscard]] CameraMode mode() const { return mode_; }
    // "Director", or "Following Ann".
    [[nodiscard]] const std::string& caption() const { return caption_; }
    [[nodiscard]] std::vector<Hint> hints(const Frame& frame) const;

private:
    void follow_next(const World& world, int step);
    void use_pointer(const Frame& frame, const World& world, const MatchView& view, bool pointer_free);
    void free_from(const Frame& frame, const MatchView& view);

    CameraMode mode_ = CameraMode::Director;
    Slot followed_ = 0;
    Vec2 centre_;        // of the free camera
    double width_ = 32;  // metres that it shows, or the one that follows
    std::optional<Vec2> directors_size_;
    std::optional<Vec2> pressed_at_;  // pixels
    Vec2 last_pointer_;
    bool dragging_ = false;
    std::string caption_;
};

}  // namespace bankshot
