#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/input.hpp"
#include "common/game/tick.hpp"
#include "common/wire/messages.hpp"

// What a client sends: its inputs since the oldest change that the server has not acknowledged, so that any
// batch makes good those that were lost, and what it has had of the snapshots.
//
// Controls are mostly held, so only a seat's first input and its changes are written, each as a surprise of
// input_changes.hpp. An odd place begins a seat, and says which and how many ticks before the newest. An even
// place says how many ticks have been passed over since.
//
//   tick      101    102    103    104 (newest)
//   seat 0    LEFT   left   UP     up             place 2 * (3 * max_seats + 0) + 1, and then place 2 * 1
namespace bankshot {

// A third of a second. Four seats of this many inputs fit one message, whatever they hold.
inline constexpr std::size_t max_batch_ticks = 20;

// A batch's number wraps here, so that it fits one byte.
inline constexpr int batch_numbers = 128;

struct SeatInputs {
    SeatId seat = 0;
    std::vector<Input> inputs;  // for consecutive ticks, ending with the batch's newest; at least one

    bool operator==(const SeatInputs&) const = default;
};

struct InputBatch {
    std::optional<Tick> snapshot_ack;
    std::uint8_t snapshot_loss_pct = 0;
    Tick newest_tick = 0;
    std::vector<SeatInputs> seats;                // in their order; a spectator has none
    std::optional<std::uint32_t> rules_checksum;  // an offer to take stepped snapshots by these rules
    std::uint32_t mismatches = 0;                 // stepped snapshots that have come out wrong so far
    std::optional<std::uint16_t> ack_delay_ms;    // since the acknowledged snapshot arrived
    std::uint8_t number = 0;                      // by which the server tells a lost batch from silence
    bool wants_every_tick = false;                // the player draws the other skaters from snapshots

    bool operator==(const InputBatch&) const = default;
};

[[nodiscard]] Bytes encode(const InputBatch& batch);

// None if the message is malformed.
[[nodiscard]] std::optional<InputBatch> decode_input_batch(ByteView bytes);

}  // namespace bankshot
