#pragma once

#include <optional>
#include <vector>

#include "common/game/input.hpp"
#include "common/game/tick.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// A third of a second. Four seats of this many inputs fit one message, whatever they hold.
inline constexpr std::size_t max_batch_ticks = 20;

struct SeatInputs {
    SeatId seat = 0;
    std::vector<Input> inputs;  // for consecutive ticks, ending with the batch's newest

    bool operator==(const SeatInputs&) const = default;
};

// What a client sends each tick: every input that the server has not acknowledged, so that a lost
// datagram is made good by the next. A spectator's has no seats.
struct InputBatch {
    std::optional<Tick> snapshot_ack;
    std::uint8_t snapshot_loss_pct = 0;
    Tick newest_tick = 0;
    std::vector<SeatInputs> seats;
    std::optional<std::uint32_t> rules_checksum;  // an offer to take stepped snapshots by these rules
    std::uint32_t mismatches = 0;                 // stepped snapshots that have come out wrong so far
    std::optional<std::uint16_t> ack_delay_ms;    // since the acknowledged snapshot arrived

    bool operator==(const InputBatch&) const = default;
};

[[nodiscard]] Bytes encode(const InputBatch& batch);

// None if the message is malformed.
[[nodiscard]] std::optional<InputBatch> decode_input_batch(ByteView bytes);

}  // namespace bankshot
