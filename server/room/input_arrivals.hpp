#pragma once

#include <cstdint>
#include <optional>

#include "common/wire/input_batch.hpp"
#include "common/wire/snapshot.hpp"

namespace bankshot {

// How punctual one connection's inputs are. Its reports are what the client sets its clock by.
//
// Most ticks have no batch, and that is no fault. So time is measured on the batches that do come, each of
// which left on its newest tick, and loss is told from silence by their numbers.
//
//   batch number   7      8      (9 is lost)   10
//   newest tick    100    106                  113
//   time to spare  9 ms   5 ms                 8 ms     reported: 5 ms for tick 106, and that batches get
//   lost
class InputArrivals {
public:
    // The batch came `seconds_to_tick` before `next_tick` falls due.
    void note_arrival(const InputBatch& batch, Tick next_tick, double seconds_to_tick);

    // On this tick, this many changes were played that had been meant for earlier ones.
    void note_late(Tick tick, std::uint32_t changes);

    // For the next snapshot.
    [[nodiscard]] InputReport take_report();

private:
    void note_number(int number);

    InputReport report_;
    std::optional<Tick> last_late_;  // the count is repeated until the client has a snapshot from then on
    int newest_number_ = 0;
    double loss_share_ = 0;
};

}  // namespace bankshot
