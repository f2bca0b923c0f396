#pragma once

#include <array>
#include <optional>

#include "client/sync/delay_window.hpp"
#include "client/sync/match_clock.hpp"
#include "common/wire/snapshot.hpp"

namespace bankshot {

// A player's present. It runs just far enough ahead of the server that his inputs arrive in time: any more
// would only make the prediction longer, and so worse.
//
//   client  plays tick 106 ---- input, 50 ms ---->
//   server  plays tick 103      104      105      (it arrives, 5 ms to spare)   106
//
// Each snapshot says how much time the tightest input had to spare. From that the clock knows the lead at
// which that input would have come at the last instant, and it heads for the lead that would have been enough
// for nearly all of the last few seconds.
class InputClock {
public:
    InputClock(Tick server_tick, Time now, double round_trip_s);

    // The server's word on one input that was sent.
    void note_timing(InputTiming timing, Time now);

    // Call once per frame, with the newest snapshot's tick. The InputPacer's waits are known, so they
    // are added to the lead while they last, and are not taken for the link's jitter and remembered.
    void advance(Time now, Tick server_tick, double round_trip_s, std::int32_t longest_wait_ticks);

    // This tick's input is ready now, and is sent after this wait.
    void note_sent(Tick tick, std::int32_t wait_ticks);

    [[nodiscard]] Moment moment() const { return clock_.moment(); }

private:
    struct Sent {
        Tick tick;
        double offset;  // at which it would have left no later, had it just missed a frame
    };

    void start_over(Time now, double round_trip_s);

    MatchClock clock_;
    DelayWindow needed_;  // the offsets at which inputs would have come at the last instant
    double guess_;        // stands in for them at first
    std::array<std::optional<Sent>, 256> sent_;
    Tick server_tick_;
    Time last_heard_;
    Time last_frame_;
    double frame_seconds_ = 0;
    bool waiting_ = false;
};

}  // namespace bankshot
