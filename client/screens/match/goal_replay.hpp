#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "client/view/paint/pen.hpp"
#include "client/view/scene/scene.hpp"
#include "common/replay/highlights.hpp"

namespace bankshot {

// Shows a goal again, slowly, while the scorers celebrate, and after the horn all the match's highlights. It
// is this viewer's alone, and takes only the time that the break has left, so no faceoff waits for it.
class GoalReplay {
public:
    // Every snapshot.
    void remember(const World& world, const Events& events);

    // Every frame, with the live scene, which it replaces while it plays. What is not wanted when its turn
    // comes is not shown later.
    void present(Scene& scene, ViewOptions& options, double seconds, bool wanted);
    void skip() { programme_ = Programme::Nothing; }

    [[nodiscard]] bool playing() const { return clip_.has_value(); }
    // Whether the highlights are playing, or are about to.
    [[nodiscard]] bool has_highlights_to_show() const { return programme_ == Programme::Highlights; }
    // The pen is in the HUD's points.
    void draw(const Pen& pen, const Area& screen) const;

private:
    enum class Programme : std::uint8_t { Nothing, Goal, Highlights };

    struct Clip {
        Highlight highlight;
        Scene cast;
        double seconds = 0;
        double path_from = 0;
        double from = 0;
        double to = 0;
        double shown = 0;
        Framing framing;
    };

    void start_next(const MatchState& match);
    void start(std::size_t index, double seconds, double lead_seconds);
    void show_clip(Scene& scene, ViewOptions& options, double seconds);

    Highlights highlights_;
    // By their numbers. People may have changed places, and the teams their colours, by the time of showing.
    std::map<std::size_t, Scene> casts_;
    Phase phase_ = Phase::WarmUp;
    Programme programme_ = Programme::Nothing;
    double waited_seconds_ = 0;  // since the goal or the horn
    std::size_t next_ = 0;       // among the highlights
    std::size_t older_ = 0;      // the number of the last highlight from before this break

    std::optional<Clip> clip_;
    bool cut_short_ = false;
    double progress_ = 0;  // 0 to 1
    Color color_;          // of the team that it is about
    std::string title_;
    std::string kind_;
    std::string scorer_;
    std::string detail_;
};

}  // namespace bankshot
