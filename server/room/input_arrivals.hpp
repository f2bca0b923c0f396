#pragma once

#include <cstdint>

#include "common/wire/input_batch.hpp"
#include "common/wire/snapshot.hpp"

namespace bankshot {

// How punctual one connection's inputs are. Its reports are what the client sets its clock by.
class InputArrivals {
public:
    // The batch came `seconds_to_tick` before `next_tick` falls due.
    void note_arrival(const InputBatch& batch, Tick next_tick, double seconds_to_tick);

    // This tick had to be played without its input.
    void note_miss(Tick tick);

    // For the next snapshot.
    [[nodiscard]] InputReport take_report();

private:
    InputReport report_;
    std::optional<Tick>
        unacknowledged_miss_;  // the count is repeated until he has had a snapshot from then on
};

}  // namespace bankshot
