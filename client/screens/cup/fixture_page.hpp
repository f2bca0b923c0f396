#pragma once

#include "client/play/joined_room.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {

// One match of the cup, with its people. The owner can play it out of turn, award it, or have it played
// again.
class FixturePage : public Screen {
public:
    FixturePage(JoinedRoom& joined, std::size_t number, const Screen& cup_page)
        : joined_{joined}, number_{number}, cup_page_{cup_page} {}

    void show(Frame& frame) override;

private:
    [[nodiscard]] std::vector<Offer> offers(Frame& frame, const Fixture& fixture);

    JoinedRoom& joined_;
    std::size_t number_;
    const Screen& cup_page_;
};

}  // namespace bankshot
