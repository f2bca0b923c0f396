#pragma once

#include <array>
#include <optional>

#include "client/sync/delay_window.hpp"
#include "client/sync/match_clock.hpp"
#include "common/wire/snapshot.hpp"

namespace bankshot {

// A player's present. It runs just far enough ahead of the server that the inputs arrive in time: any more
// would only make the prediction longer, and so worse.
//
//   client  plays tick 106 ---- input, 50 ms ---->
//   server  plays tick 103      104      105      (it arrives, 5 ms to spare)   106
//
// A snapshot says how much time the tightest batch had to spare, and a heartbeat is as good a probe as a
// change. From that the clock knows the lead at which that batch would have come at the last instant, and it
// heads for the lead that would have been enough for nearly all of the last few seconds. On a link that loses
// batches, it also leaves time for a change's second copy, which is sent a tick later.
class InputClock {
public:
    InputClock(Tick server_tick, Time now, double round_trip_s);

    // The server's word on the batches that were sent.
    void note_report(const InputReport& report, Time now);

    // Call once per frame, with the newest snapshot's tick.
    void advance(Time now, Tick server_tick, double round_trip_s);

    // A batch leaves now, with the inputs up to this tick.
    void note_sent(Tick tick);

    [[nodiscard]] Moment moment() const { return clock_.moment(); }

private:
    struct Sent {
        Tick tick;
        double offset;  // at which it would have left no later, had it just missed a frame
    };

    void start_over(Time now, double round_trip_s);

    MatchClock clock_;
    DelayWindow needed_;  // the offsets at which batches would have come at the last instant
    double guess_;        // stands in for them at first
    bool loses_batches_ = false;
    std::array<std::optional<Sent>, 256> sent_;
    Tick server_tick_;
    Time last_heard_;
    Time last_frame_;
    double frame_seconds_ = 0;
    bool waiting_ = false;
};

}  // namespace bankshot
