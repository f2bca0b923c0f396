#pragma once

#include <array>
#include <string_view>

#include "client/play/local_players.hpp"
#include "client/ui/hands_off.hpp"
#include "client/ui/screen.hpp"
#include "client/view/local_play.hpp"
#include "client/view/match_view.hpp"
#include "common/lab/drill.hpp"

namespace bankshot {

struct DrillWords {
    std::string_view title;
    std::string_view task;
};

// In the order of DrillKind.
inline constexpr std::array<DrillWords, 3> drill_words{
    {{"Targets", "Shoot through the lit part of the net."},
     {"Banks", "Hold Bank as you shoot, and score off the boards."},
     {"Breakaways", "Skate in alone, and beat the goalie."}}};

[[nodiscard]] int& best_score(Settings& settings, DrillKind kind, RuleSet rule_set);

// One minute of one drill. Its clock starts with the player's first move, and stops when the game loses the
// focus.
class DrillScreen : public Screen {
public:
    DrillScreen(DrillKind kind, RuleSet rule_set);

    void run(Frame& frame, bool on_top) override;
    void show(Frame& frame) override;
    bool draw(Canvas& canvas) override;
    [[nodiscard]] bool keeps_screen_awake() const override { return true; }

    [[nodiscard]] const Drill& drill() const { return drill_; }

private:
    Events advance();
    void show_pause(Frame& frame);
    void show_result(Frame& frame);
    void restart(Frame& frame);

    Drill drill_;
    LocalPlayers local_players_;
    LocalPlay play_;
    MatchView view_;
    HandsOff after_horn_;
    bool paused_ = false;
    bool new_best_ = false;
};

}  // namespace bankshot
