#pragma once

#include "client/play/local_players.hpp"
#include "client/screens/tutorial/tutorial.hpp"
#include "client/ui/hands_off.hpp"
#include "client/ui/screen.hpp"
#include "client/view/local_play.hpp"
#include "client/view/match_view.hpp"

namespace bankshot {

class TutorialScreen : public Screen {
public:
    void run(Frame& frame, bool on_top) override;
    void show(Frame& frame) override;
    bool draw(Canvas& canvas) override;
    [[nodiscard]] bool keeps_screen_awake() const override { return true; }

private:
    Events advance();
    void show_lesson(Frame& frame) const;
    void show_finish(Frame& frame);

    Tutorial tutorial_;
    LocalPlayers local_players_;
    LocalPlay play_;
    MatchView view_;
    HandsOff after_lessons_;
};

}  // namespace bankshot
