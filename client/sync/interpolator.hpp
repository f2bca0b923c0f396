#pragma once

#include <cstdint>
#include <deque>

#include "client/sync/delay_window.hpp"
#include "client/sync/match_clock.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// The server's own worlds, shown just late enough that the next one has nearly always come. A stepped
// snapshot brings every tick since the last, so few snapshots cost delay and no smoothness.
//
//   snapshots   100                       106                       112
//   worlds      100 101 102 103 104 105   106 107 108 109 110 111   112
//   shown                            ^ just short of 106 when 112 arrives
//
// Nothing in this picture is a guess, so it is never corrected. The price is that it is always the past.
class Interpolator {
public:
    Interpolator(const World& first, Time now);

    // In any order.
    void add(const World& world);

    // Call once per frame, after adding what has come. The picture allows for snapshots that are this many
    // ticks apart, also while they come more often.
    void advance(Time now, std::int32_t gap_ticks);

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
