#pragma once

#include <utility>
#include <vector>

#include "common/wire/messages.hpp"

namespace bankshot {

// The seats that a client wants in its room. The Join of each connection, and every SetSeats, come from here.
//
// The server has the last word: a seat that it takes away is not asked for again, and one that it gives is.
// If it benches Bo, who shares Ann's sofa, then neither Ann's new name nor a reconnection asks for Bo's
// place.
class WantedSeats {
public:
    explicit WantedSeats(std::vector<SeatWish> seats) { ask_for(std::move(seats)); }

    // It is sent even if nothing has changed, since the last request may have been refused. None: to watch.
    void ask_for(std::vector<SeatWish> seats);
    // Says who is at this machine now. While they watch, that is only kept for when they play.
    void set_people(std::vector<SeatWish> people);
    void set_watching(bool watching);
    // From the stands too.
    void move(SeatId seat, Team team);

    // Takes each RoomState, with the one before it.
    void follow(const RoomState& before, const RoomState& after);

    [[nodiscard]] bool watching() const { return watching_; }
    [[nodiscard]] const std::vector<SeatWish>& people() const { return people_; }

    // Whether the server has yet to hear of a change.
    [[nodiscard]] bool changed() const { return changed_; }
    // A team is asked for only once, so that a later request does not undo the owner's shuffle.
    [[nodiscard]] std::vector<SeatWish> take_request();

private:
    std::vector<SeatWish> people_;
    bool watching_ = true;
    bool changed_ = false;
};

}  // namespace bankshot
