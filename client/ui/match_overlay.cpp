#include "client/ui/match_overlay.hpp"

#include "client/view/hud/box_score.hpp"
#include "client/view/hud/layout.hpp"
#include "client/view/hud/live_figures.hpp"
#include "client/view/paint/palette.hpp"
#include "common/game/referee.hpp"

namespace bankshot {
namespace {

constexpr double overlay_margin = 16;

// The banner has the screen first.
constexpr double break_banner_seconds = 0.8;
constexpr double final_banner_seconds = 1.8;

}  // namespace

void MatchOverlay::listen(const Frame& frame, const MatchView& view, bool pointer_free) {
    cameras_.listen(frame, world_, view, pointer_free && !shows_box_score());
}

// A touch screen has no hints to show or hide, so that button is free for this.
void MatchOverlay::listen_for_figures(const Frame& frame) {
    const Devices& devices = frame.devices;
    if (!devices.pressed(Key::F) && !devices.pressed(PadButton::X) &&
        !devices.pressed({Scheme::Touch}, Action::Hints))
        return;
    if (shows_box_score() && ++page_ < pages_) return;
    const bool unasked = shows_box_score() && chosen_ != FiguresShown::BoxScore;
    if (!unasked) chosen_ = static_cast<FiguresShown>((static_cast<int>(chosen_.value_or(shown_)) + 1) % 3);
    waved_away_ = true;
}

void MatchOverlay::present(const Frame& frame, Scene& scene, ViewOptions& options, const Scoresheet& sheet,
                           const Rules& its_rules, bool spectator, double footroom) {
    world_ = scene.world;
    rules_ = its_rules;
    sheet_ = sheet;
    pixels_per_point_ = frame.ui.pixels_per_point();
    letters_ = frame.ui.letters();
    if (spectator) cameras_.point(scene, options, frame.seconds);

    const Phase phase = world_.match.phase;
    const bool lingers = phase == Phase::WarmUp && after_final_ && !is_about_to_start(world_.match);
    after_final_ = phase == Phase::Final || lingers;
    const bool at_break = phase == Phase::Intermission || after_final_;
    break_seconds_ = at_break ? break_seconds_ + frame.seconds : 0;
    waved_away_ = waved_away_ && at_break;
    const FiguresShown usual = frame.ui.compact() ? FiguresShown::None : FiguresShown::Live;
    shown_ = spectator ? chosen_.value_or(usual) : FiguresShown::None;
    if (phase == Phase::WarmUp && shown_ == FiguresShown::Live) shown_ = FiguresShown::None;
    if (spectator && cameras_.mode() != CameraMode::Free) {
        const Box screen = frame.ui.screen();
        const bool at_left = shown_ == FiguresShown::Live && !sheet.skaters.empty() && !frame.ui.upright();
        options.covered = {.left = at_left ? (overlay_margin + live_figures_size.x) / screen.width : 0,
                           .top = options.covered.top,
                           .bottom = footroom / screen.height};
    }
    if (!waved_away_ &&
        break_seconds_ > (phase == Phase::Final ? final_banner_seconds : break_banner_seconds))
        shown_ = FiguresShown::BoxScore;
    if (options.backdrop || sheet.skaters.empty()) shown_ = FiguresShown::None;
    options.backdrop = options.backdrop || shows_box_score();
    if (!shows_box_score()) page_ = 0;
}

void MatchOverlay::draw(Canvas& canvas, double headroom, double footroom) {
    if (shown_ == FiguresShown::None) return;
    const HudLayout layout{canvas.size(), pixels_per_point_};
    batch_.begin(canvas);
    const Pen pen{batch_, {}, layout.pixels_per_point};
    if (shows_box_score()) {
        pen.box(layout.screen.grown(2), faded(palette::ink, 0.55));
        pages_ = draw_box_score(pen,
                                {overlay_margin, headroom, layout.screen.width - 2 * overlay_margin,
                                 layout.screen.height - headroom - footroom},
                                {sheet_, world_.match, rules_, ratings_}, letters_, page_);
    } else {
        const bool has_corner = layout.scoreboard.x > overlay_margin + live_figures_size.x;
        draw_live_figures(pen,
                          {overlay_margin, has_corner ? overlay_margin : layout.scoreboard.bottom() + 28},
                          sheet_, rules_);
    }
    batch_.flush();
}

std::vector<Hint> MatchOverlay::hints(const Frame& frame) const {
    std::vector<Hint> hints = shows_box_score() ? std::vector<Hint>{} : cameras_.hints(frame);
    hints.push_back(figures_hint(frame));
    return hints;
}

Hint MatchOverlay::figures_hint(const Frame& frame) const {
    const Device device = frame.devices.last_used();
    const char* text = !shows_box_score() ? "Figures" : page_ + 1 < pages_ ? "Next page" : "Close";
    if (device.is_touch()) return {{}, text, Action::Hints};
    return {{device.is_pad() ? "X" : "F"}, text};
}

}  // namespace bankshot
