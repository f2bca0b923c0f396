#include "common/wire/input_batch.hpp"

#include <limits>

#include "common/wire/validator.hpp"
#include "proto/play.pb.h"

namespace bankshot {
namespace {

using Column = google::protobuf::RepeatedField<std::int32_t>;

template <typename Field>
void write_column(const std::vector<Input>& inputs, Field Input::*field, Column& column) {
    Field before = 0;
    for (const Input& input : inputs) {
        column.Add(input.*field - before);
        before = input.*field;
    }
}

template <typename Field>
void read_column(const Column& column, Field Input::*field, std::vector<Input>& inputs,
                 Validator& validator) {
    if (!validator.require(static_cast<std::size_t>(column.size()) == inputs.size())) return;
    std::int64_t value = 0;
    auto input = inputs.begin();
    for (const std::int32_t change : column) {
        value += change;
        (*input++).*field = validator.between<Field>(value, std::numeric_limits<Field>::min(),
                                                     std::numeric_limits<Field>::max());
    }
}

}  // namespace

Bytes encode(const InputBatch& batch) {
    proto::InputBatch wire;
    if (batch.snapshot_ack) wire.set_snapshot_ack(*batch.snapshot_ack);
    wire.set_snapshot_loss_pct(batch.snapshot_loss_pct);
    wire.set_newest_tick(batch.newest_tick);
    if (batch.rules_checksum) wire.set_rules_checksum(*batch.rules_checksum);
    wire.set_mismatches(batch.mismatches);
    if (batch.ack_delay_ms) wire.set_ack_delay_ms(*batch.ack_delay_ms);
    for (const auto& [seat, inputs] : batch.seats) {
        proto::SeatInputs& out = *wire.add_seats();
        out.set_seat(seat);
        write_column(inputs, &Input::steer_x, *out.mutable_steer_x());
        write_column(inputs, &Input::steer_y, *out.mutable_steer_y());
        write_column(inputs, &Input::aim_x, *out.mutable_aim_x());
        write_column(inputs, &Input::aim_y, *out.mutable_aim_y());
        write_column(inputs, &Input::buttons, *out.mutable_buttons());
    }
    return serialise(wire);
}

std::optional<InputBatch> decode_input_batch(ByteView bytes) {
    // A server reads one from each player on each tick. A message that is used again keeps its seven blocks.
    thread_local proto::InputBatch wire;
    if (bytes.size() > max_message_bytes ||
        !wire.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
        return std::nullopt;
    Validator validator;
    if (wire.seats_size() > max_seats) return std::nullopt;
    InputBatch batch{
        .snapshot_ack = wire.has_snapshot_ack() ? std::optional{wire.snapshot_ack()} : std::nullopt,
        .snapshot_loss_pct = validator.between<std::uint8_t>(wire.snapshot_loss_pct(), 0, 100),
        .newest_tick = wire.newest_tick(),
        .mismatches = wire.mismatches()};
    if (wire.has_rules_checksum()) batch.rules_checksum = wire.rules_checksum();
    if (wire.has_ack_delay_ms())
        batch.ack_delay_ms = validator.between<std::uint16_t>(wire.ack_delay_ms(), 0, UINT16_MAX);
    for (const proto::SeatInputs& in : wire.seats()) {
        std::vector<Input> inputs(validator.between<std::size_t>(in.buttons_size(), 1, max_batch_ticks));
        read_column(in.steer_x(), &Input::steer_x, inputs, validator);
        read_column(in.steer_y(), &Input::steer_y, inputs, validator);
        read_column(in.aim_x(), &Input::aim_x, inputs, validator);
        read_column(in.aim_y(), &Input::aim_y, inputs, validator);
        read_column(in.buttons(), &Input::buttons, inputs, validator);
        batch.seats.push_back({validator.seat(in.seat()), std::move(inputs)});
    }
    return validator.admit(std::move(batch));
}

}  // namespace bankshot
