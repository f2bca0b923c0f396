#pragma once

#include "client/play/tickets.hpp"
#include "client/screens/main_menu/backdrop.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// The bottom of the stack: closing it ends the game.
class MainMenu : public Screen {
public:
    void run(Frame& frame, bool /*on_top*/) override { backdrop_.run(frame); }
    void show(Frame& frame) override;
    bool draw(Canvas& canvas) override;

private:
    void look_for_way_back(const Frame& frame);
    void offer_way_back(Frame& frame, const Box& card);

    Backdrop backdrop_;
    std::optional<RejoinTicket> ticket_;
    Time next_look_;
};

}  // namespace bankshot
