#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "client/sync/input_history.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"
#include "common/wire/input_batch.hpp"

namespace bankshot {

// Decides what the server is told of a player's inputs, and when. The server holds the last input until it
// hears of another, so only a change is news, and it leaves on its own tick.
//
// Silence cannot show that a datagram was lost, so a change is repeated. A key, whose loss would leave the
// skater skating on, is repeated on every tick until the server acknowledges it. A small move of a stick or
// of the aim is repeated once. With nothing to say, a heartbeat says again what is held.
//
//   tick    100        101   102     103     104     105   106 ...   110
//   held    left       left  NONE    none    none    none  none      none
//   sent    heartbeat        change  repeat  repeat  (acknowledged)  heartbeat
//
// A queue on the uplink delays the acknowledgement, and repeats would only keep it full. So they thin out to
// every second tick and then every fourth, as it becomes overdue, and stop once the round trip shows the
// queue.
class InputSender {
public:
    // The input to tell, for one that will act on this world. A mouse moves on every tick, so the aim stays
    // as it was last told unless a shot or a pass could go by it.
    [[nodiscard]] Input worth_telling(Input input, OwnSeat own, const World& world, const Rules& rules) const;

    // Call for each tick. Returns how many seats have changed their input.
    std::uint32_t add(Tick tick, const SeatedInputs& inputs);
    void acknowledge(Tick tick);

    // Whether a batch should go now. A link that resends by itself is spared all but the first repeat.
    [[nodiscard]] bool is_due(double round_trip_s, bool link_resends) const;

    // Every change that the server has not acknowledged, as far as a batch holds. It then counts as sent.
    [[nodiscard]] InputBatch take_batch();

private:
    struct Change {
        Tick tick;
        bool of_a_key;
    };

    InputHistory told_;
    std::deque<Change> unacknowledged_;
    int copies_owed_ = 0;           // of the newest change
    std::int32_t quiet_ticks_ = 0;  // since the last batch
    std::uint8_t number_ = 0;
};

}  // namespace bankshot
