#pragma once

#include "client/ui/spectator_cameras.hpp"
#include "client/view/paint/pen.hpp"
#include "common/game/scoresheet.hpp"
#include "common/wire/league_messages.hpp"

namespace bankshot {

enum class FiguresShown : std::uint8_t { Live, BoxScore, None };

// What a match and a replay both put over the ice: a spectator's cameras and figures, and everyone's box
// score at the breaks. The final one stays until it is put away, or the next match begins.
class MatchOverlay {
public:
    // A spectator's cameras.
    void listen(const Frame& frame, const MatchView& view, bool pointer_free = true);
    // Turns the box score's page, and after the last puts it away. Otherwise it steps through a spectator's
    // figures.
    void listen_for_figures(const Frame& frame);
    // Once a frame, before the view is updated. The cameras keep the play out of `footroom` points at the
    // bottom.
    void present(const Frame& frame, Scene& scene, ViewOptions& options, const Scoresheet& sheet,
                 const Rules& its_rules, bool spectator, double footroom = 0);
    void set_ratings(const std::vector<RatingChange>& ratings) { ratings_ = ratings; }
    // The box score leaves this many points free at the top and bottom of the screen.
    void draw(Canvas& canvas, double headroom, double footroom);

    [[nodiscard]] const SpectatorCameras& cameras() const { return cameras_; }
    [[nodiscard]] bool shows_box_score() const { return shown_ == FiguresShown::BoxScore; }
    [[nodiscard]] std::vector<Hint> hints(const Frame& frame) const;
    [[nodiscard]] Hint figures_hint(const Frame& frame) const;

private:
    SpectatorCameras cameras_;
    std::optional<FiguresShown> chosen_;  // none: the live figures, if there is room for them
    FiguresShown shown_ = FiguresShown::None;
    double break_seconds_ = 0;
    bool after_final_ = false;
    bool waved_away_ = false;  // this break's box score
    double pixels_per_point_ = 1;
    double letters_ = 1;
    std::size_t page_ = 0;  // of the box score
    std::size_t pages_ = 1;
    std::vector<RatingChange> ratings_;
    World world_;
    Rules rules_;
    Scoresheet sheet_;
    Batch batch_;
};

}  // namespace bankshot
