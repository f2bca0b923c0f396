#pragma once

#include "client/view/paint/pen.hpp"
#include "client/view/scene/scene.hpp"
#include "common/replay/reel.hpp"

namespace bankshot {

// Shows a goal again, slowly, while the scorers celebrate. It is this viewer's alone, and takes only the time
// that the celebration has left, so no faceoff waits for it.
class GoalReplay {
public:
    // Every snapshot.
    void remember(const World& world, const Events& events);

    // Every frame, with the live scene, which it replaces while it plays.
    void present(Scene& scene, ViewOptions& options, double seconds, bool wanted);
    void skip() { skipped_ = true; }

    [[nodiscard]] bool playing() const { return playing_; }
    // The pen is in the HUD's points.
    void draw(const Pen& pen, const Area& screen) const;

private:
    void start(const Scene& live, const Event& goal);

    Reel reel_;  // the last seconds
    Tick last_heard_ = 0;
    bool playing_ = false;
    bool skipped_ = false;  // for this celebration

    double length_seconds_ = 0;
    double progress_ = 0;  // 0 to 1
    double path_from_ = 0;
    double from_ = 0;
    double to_ = 0;
    double shown_ = 0;
    Framing framing_;
    Color color_;  // of the scorers
    std::string scorer_;
    std::string detail_;
};

}  // namespace bankshot
