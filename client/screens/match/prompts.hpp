#pragma once

#include <utility>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"
#include "client/view/match_view.hpp"

namespace bankshot {

// What a match tells the people at this machine: their controls at first, how to be ready, how to join.
class Prompts {
public:
    void show(Frame& frame, const JoinedRoom& joined, const MatchView& view);
    // Where the controls were drawn, if they were since this was last asked.
    [[nodiscard]] std::optional<Area> take_card() { return std::exchange(card_, std::nullopt); }

private:
    void notice_newcomer(const Frame& frame, const LocalPlayers& local_players);

    Scheme scheme_ = Scheme::Mouse;  // whose controls are shown
    std::vector<Device> seated_;
    double controls_seconds_ = 20;
    std::optional<Area> card_;
    bool on_right_ = false;
    Time next_move_;
};

}  // namespace bankshot
