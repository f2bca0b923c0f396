#pragma once

#include <utility>

#include "client/play/joined_room.hpp"
#include "client/ui/match_overlay.hpp"

namespace bankshot {

// What a match tells the people at this machine: their controls at first, how to be ready, how to join.
class Prompts {
public:
    void show(Frame& frame, const JoinedRoom& joined, const MatchOverlay& overlay);
    // Where the controls or a finger's prompts were drawn, in points, if they were since this was last asked.
    [[nodiscard]] std::optional<Box> take_card() { return std::exchange(card_, std::nullopt); }
    // How many points they took at the foot of the screen, which a box score keeps out of.
    [[nodiscard]] double footroom() const { return footroom_; }

private:
    void show_controls(Frame& frame, Box& room, const JoinedRoom& joined, bool box_score);
    void notice_newcomer(const LocalPlayers& local_players);

    std::vector<Device> seated_;
    double controls_seconds_ = 20;
    double footroom_ = 0;
    std::optional<Box> card_;
};

}  // namespace bankshot
