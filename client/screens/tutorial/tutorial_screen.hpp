#pragma once

#include "client/screens/controls/sofa.hpp"
#include "client/screens/local_play.hpp"
#include "client/screens/screen.hpp"
#include "client/screens/tutorial/tutorial.hpp"
#include "client/view/match_view.hpp"

namespace bankshot {

class TutorialScreen : public Screen {
public:
    void run(Frame& frame, bool on_top) override;
    void show(Frame& frame) override;
    bool draw(Canvas& canvas) override;

private:
    Events advance();
    void show_lesson(Frame& frame) const;
    void show_disconnect(Frame& frame) const;

    Tutorial tutorial_;
    Sofa sofa_;
    LocalPlay play_;
    MatchView view_;
};

}  // namespace bankshot
