#include "common/wire/input_batch.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "common/wire/input_changes.hpp"
#include "common/wire/validator.hpp"
#include "proto/play.pb.h"

namespace bankshot {
namespace {

void write_seat(const SeatInputs& seat, std::vector<std::uint32_t>& numbers) {
    const std::vector<Input>& inputs = seat.inputs;
    write_surprise({}, inputs.front(), 2 * (number(inputs.size() - 1) * max_seats + seat.seat) + 1, numbers);
    std::uint32_t passed_over = 0;
    for (std::size_t next = 1; next < inputs.size(); ++next) {
        if (inputs[next] == inputs[next - 1]) {
            ++passed_over;
        } else {
            write_surprise(inputs[next - 1], inputs[next], 2 * std::exchange(passed_over, 0), numbers);
        }
    }
}

bool read_seats(std::span<const std::uint32_t> numbers, std::vector<SeatInputs>& seats) {
    std::size_t changed = 0;  // the place of the last change among its seat's inputs
    while (!numbers.empty()) {
        const std::uint32_t place = surprise_place(numbers.front());
        if (place % 2 == 1) {
            const auto seat = static_cast<SeatId>(place / 2 % max_seats);
            const std::size_t ticks = place / 2 / max_seats + 1;
            if (ticks > max_batch_ticks || (!seats.empty() && seat <= seats.back().seat)) return false;
            seats.push_back({seat, std::vector<Input>(ticks)});
            changed = 0;
        } else {
            changed += place / 2 + 1;
        }
        if (seats.empty() || changed >= seats.back().inputs.size()) return false;
        const std::span<Input> held = std::span{seats.back().inputs}.subspan(changed);
        if (!read_surprise(numbers, held.front())) return false;
        std::fill(held.begin() + 1, held.end(), held.front());
    }
    return true;
}

}  // namespace

Bytes encode(const InputBatch& batch) {
    proto::InputBatch wire;
    wire.set_newest_tick(batch.newest_tick);
    std::vector<std::uint32_t> numbers;
    for (const SeatInputs& seat : batch.seats) write_seat(seat, numbers);
    wire.mutable_inputs()->Add(numbers.begin(), numbers.end());
    wire.set_number(batch.number);
    if (batch.snapshot_ack) wire.set_snapshot_ack(ticks_between(batch.newest_tick, *batch.snapshot_ack));
    if (batch.ack_delay_ms) wire.set_ack_delay_ms(*batch.ack_delay_ms);
    wire.set_snapshot_loss_pct(batch.snapshot_loss_pct);
    if (batch.rules_checksum) wire.set_rules_checksum(*batch.rules_checksum);
    wire.set_mismatches(batch.mismatches);
    wire.set_wants_every_tick(batch.wants_every_tick);
    return serialise(wire);
}

std::optional<InputBatch> decode_input_batch(ByteView bytes) {
    Validator validator;
    const auto wire = validator.parse<proto::InputBatch>(bytes);
    InputBatch batch{.snapshot_loss_pct = validator.between<std::uint8_t>(wire.snapshot_loss_pct(), 0, 100),
                     .newest_tick = wire.newest_tick(),
                     .mismatches = wire.mismatches(),
                     .number = validator.between<std::uint8_t>(wire.number(), 0, batch_numbers - 1),
                     .wants_every_tick = wire.wants_every_tick()};
    if (wire.has_snapshot_ack()) batch.snapshot_ack = tick_after(wire.newest_tick(), wire.snapshot_ack());
    if (wire.has_rules_checksum()) batch.rules_checksum = wire.rules_checksum();
    if (wire.has_ack_delay_ms())
        batch.ack_delay_ms = validator.between<std::uint16_t>(wire.ack_delay_ms(), 0, UINT16_MAX);
    validator.require(
        read_seats({wire.inputs().data(), static_cast<std::size_t>(wire.inputs_size())}, batch.seats));
    return validator.admit(std::move(batch));
}

}  // namespace bankshot
