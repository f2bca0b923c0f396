#pragma once

#include "client/screens/match/visit.hpp"
#include "client/screens/screen.hpp"
#include "client/view/match_view.hpp"

namespace bankshot {

// What a match tells the people at this machine: their controls at first, how to be ready, how to join.
class Prompts {
public:
    void show(Frame& frame, const Visit& visit, const MatchView& view);

private:
    void notice_newcomer(const Frame& frame, const Sofa& sofa);

    Scheme scheme_ = Scheme::Mouse;  // whose controls are shown
    std::vector<Device> seated_;
    double controls_seconds_ = 20;
    bool on_right_ = false;
    Time next_move_;
};

}  // namespace bankshot
