#pragma once

#include <cstddef>
#include <map>
#include <utility>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// Where the owner sets anyone's handicap, their own too. Nothing changes until it is applied.
class HandicapsPage : public Screen {
public:
    explicit HandicapsPage(JoinedRoom& joined) : joined_{joined} {}

    void show(Frame& frame) override;

private:
    JoinedRoom& joined_;
    std::map<std::pair<MemberId, SeatId>, int> edited_;
    std::size_t page_ = 0;
};

}  // namespace bankshot
