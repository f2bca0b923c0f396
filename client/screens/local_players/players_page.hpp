#pragma once

#include "client/play/joined_room.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {

// The people at this machine: joining, names and teams.
class PlayersPage : public Screen {
public:
    explicit PlayersPage(JoinedRoom& joined) : joined_{joined} {}

    void show(Frame& frame) override;

private:
    void show_seat(Frame& frame, Box row, const LocalPlayer& seat, std::size_t number);

    JoinedRoom& joined_;
    std::array<NumberRow, max_seats> numbers_;
};

}  // namespace bankshot
