#pragma once

#include "client/play/champion_watch.hpp"
#include "client/play/joined_room.hpp"
#include "client/screens/match/broadcast.hpp"
#include "client/screens/match/prompts.hpp"
#include "client/ui/screen.hpp"
#include "client/view/match_view.hpp"

namespace bankshot {

// A match on a server, from connecting to the message that says why it ended.
class MatchScreen : public Screen {
public:
    MatchScreen(const JoinPlan& plan, const Frame& frame)
        : joined_{plan, frame.settings.names, frame.settings.numbers, frame.services,
                  frame.storage.data_folder} {}

    void run(Frame& frame, bool on_top) override;
    void run_hidden(Frame& frame) override;
    void show(Frame& frame) override;
    bool draw(Canvas& canvas) override;
    [[nodiscard]] bool keeps_screen_awake() const override { return true; }

    [[nodiscard]] const JoinedRoom& joined() const { return joined_; }
    [[nodiscard]] const Broadcast& broadcast() const { return broadcast_; }

private:
    void present(Frame& frame, bool on_top);
    // Returns whether we are in the room.
    bool keep_up(Frame& frame, Attention attention);
    void show_connecting(Frame& frame);

    JoinedRoom joined_;
    Broadcast broadcast_{joined_.session()};
    MatchView view_;
    Prompts prompts_;
    ChampionWatch champion_watch_;
    bool arrived_ = false;

    double waited_seconds_ = 0;
};

}  // namespace bankshot
