#pragma once

#include "client/ui/screen.hpp"
#include "client/view/local_play.hpp"
#include "client/view/match_view.hpp"
#include "common/bots/bot_match.hpp"

namespace bankshot {

// The silent match among bots that goes on behind the menus.
class Backdrop {
public:
    Backdrop();

    void run(const Frame& frame);
    void draw(Canvas& canvas);

private:
    BotMatch match_;
    LocalPlay play_;
    MatchView view_;
    bool seen_ = true;
};

}  // namespace bankshot
