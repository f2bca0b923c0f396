#include "client/screens/main_menu/backdrop.hpp"

#include <random>

namespace bankshot {

Backdrop::Backdrop()
    : match_{{.team_size = 4, .bots = {BotLevel::Hard, BotLevel::Hard}}, std::random_device{}()} {
    while (match_.world().match.phase != Phase::Live) match_.advance();
}

void Backdrop::run(const Frame& frame) {
    // It rests while a real match covers it.
    const double seconds = std::exchange(seen_, false) ? frame.seconds : 0;
    const bool still = frame.settings.reduced_motion;
    const Scene scene = play_.play(seconds, match_.world(), match_.rules(), [&] { return match_.advance(); });
    view_.update(scene, {.whole_rink = still, .reduced_motion = still, .backdrop = true}, frame.window_size,
                 seconds);
}

void Backdrop::draw(Canvas& canvas) {
    view_.draw(canvas);
    seen_ = true;
}

}  // namespace bankshot
