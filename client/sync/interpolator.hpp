#pragma once

#include <deque>

#include "client/sync/delay_window.hpp"
#include "client/sync/match_clock.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// The server's own worlds, shown just late enough that the next one has nearly always come.
//
//   arrived   100     102     104     (106 is lost)     108
//   shown                 ^ between 102 and 104, which leaves time to wait for 108
//
// Nothing in this picture is a guess, so it is never corrected. The price is that it is always the past.
class Interpolator {
public:
    Interpolator(const World& first, Time now);

    // In any order.
    void add(const World& world);

    // Call once per frame, after adding what has come.
    void advance(Time now);

    // In place of advance(), when nobody is looking.
    void keep_only_newest();

    [[nodiscard]] World picture() const;
    [[nodiscard]] Moment moment() const { return clock_.moment(); }
    [[nodiscard]] const World& newest() const { return worlds_.back(); }

    // How far the picture is behind the newest world.
    [[nodiscard]] double delay_seconds() const;

private:
    std::deque<World> worlds_;  // by tick
    MatchClock clock_;
    DelayWindow needed_;  // the delays at which the picture would just not have run out of worlds
    Tick last_newest_;
    Time last_frame_;
};

}  // namespace bankshot
