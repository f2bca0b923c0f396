#pragma once

#include <cstdint>

#include "common/wire/input_batch.hpp"
#include "common/wire/snapshot.hpp"

namespace bankshot {

// How punctual one connection's inputs are. Its reports are what the client sets its clock by.
class InputLedger {
public:
    // The batch came `seconds_to_tick` before `next_tick` falls due.
    void note_arrival(const InputBatch& batch, Tick next_tick, double seconds_to_tick);

    // A tick had to be played without its input.
    void note_miss();

    // For the next snapshot.
    [[nodiscard]] InputReport take_report();

private:
    InputReport report_;
    int repeats_left_ = 0;
};

}  // namespace bankshot
