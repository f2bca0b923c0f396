#pragma once

#include <cstdint>
#include <vector>

#include "common/game/event.hpp"

namespace bankshot {

// One shot is predicted, replayed after every snapshot and at last told by the server, perhaps a tick or two
// apart. This lets it through once, the first time.
class EventFilter {
public:
    // What follows is another telling of the ticks after `confirmed`.
    void rewind(Tick confirmed);

    void offer_predicted(const Events& events);
    void offer_confirmed(const Event& event);

    [[nodiscard]] Events take();

private:
    struct Unconfirmed {
        Event event;
        std::uint64_t telling;  // the last that had it: two bounces in one telling are two bounces
    };

    std::vector<Unconfirmed>::iterator find_match(const Event& event, bool any_telling);

    std::vector<Unconfirmed> unconfirmed_;
    std::uint64_t telling_ = 0;
    Events fresh_;
};

}  // namespace bankshot
