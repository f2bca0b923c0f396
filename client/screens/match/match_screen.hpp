#pragma once

#include "client/screens/broadcast/broadcast.hpp"
#include "client/screens/match/prompts.hpp"
#include "client/screens/match/visit.hpp"
#include "client/screens/screen.hpp"
#include "client/view/match_view.hpp"

namespace bankshot {

// A match on a server, from connecting to the message that says why it ended.
class MatchScreen : public Screen {
public:
    MatchScreen(const VisitPlan& plan, const SeatNames& names, const Surroundings& surroundings)
        : visit_{plan, names, surroundings} {}

    void run(Frame& frame, bool on_top) override;
    void show(Frame& frame) override;
    bool draw(Canvas& canvas) override;

    [[nodiscard]] const Visit& visit() const { return visit_; }
    [[nodiscard]] const Broadcast& broadcast() const { return broadcast_; }

private:
    void present(Frame& frame, bool on_top);
    void end(Frame& frame);
    void show_connecting(Frame& frame);

    Visit visit_;
    Broadcast broadcast_{visit_.session()};
    MatchView view_;
    Prompts prompts_;
    bool arrived_ = false;
    bool net_graph_ = false;
    double waited_seconds_ = 0;
};

}  // namespace bankshot
