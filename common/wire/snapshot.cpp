#include "common/wire/snapshot.hpp"

#include <bit>
#include <utility>

#include "common/game/step.hpp"
#include "common/physics/fnv.hpp"
#include "common/wire/event.hpp"
#include "proto/play.pb.h"

namespace bankshot {
namespace {

constexpr PackedWorld no_baseline{};

static_assert(max_fields < 64, "A row's changes are marked in 64 bits.");
constexpr std::uint64_t all_columns = (std::uint64_t{1} << max_fields) - 1;

// Deltas wrap around, so that no value from the wire can overflow.
std::int32_t wrapped(std::int64_t value) {
    return static_cast<std::int32_t>(value);
}

// What a field would be with no delta. For most that is the baseline's value. A position is carried forward
// at the mean of the old and new velocity, which leaves a delta of one byte or none. `now` needs only the
// columns before this one.
std::int64_t expected(std::size_t row, std::size_t column, const PackedRow& before, const PackedRow& now,
                      std::int64_t age) {
    const bool moves = row == puck_row || (row >= first_skater_row && row < first_skater_row + slot_count);
    if (!moves || column < 2 || column > 3) return before[column];
    const int finer = row == puck_row ? puck_velocity_bits - puck_position_bits
                                      : skater_velocity_bits - skater_position_bits;
    const std::int64_t twice_mean = std::int64_t{before[column - 2]} + now[column - 2];
    return before[column] + twice_mean * age / (2 * ticks_per_second << finer);
}

void write_world(const PackedWorld& world, const PackedWorld& baseline, proto::Snapshot& wire) {
    wire.mutable_changed()->Reserve(row_count);
    wire.mutable_deltas()->Reserve(row_count * max_fields / 2);
    for (std::size_t row = 0; row < row_count; ++row) {
        const PackedRow& now = world.rows[row];
        std::uint64_t changed = 0;
        for (std::size_t column = 0; column < max_fields; ++column) {
            const std::int32_t delta =
                wrapped(now[column] - expected(row, column, baseline.rows[row], now, wire.baseline_age()));
            if (delta == 0) continue;
            changed |= std::uint64_t{1} << column;
            wire.add_deltas(delta);
        }
        wire.add_changed(changed);
    }
}

PackedWorld read_world(const proto::Snapshot& wire, const PackedWorld& baseline, Validator& validator) {
    PackedWorld world{.tick = wire.tick()};
    int deltas = 0;
    for (const std::uint64_t changed : wire.changed()) deltas += std::popcount(changed & all_columns);
    if (!validator.require(deltas == wire.deltas_size() &&
                           wire.changed_size() == static_cast<int>(row_count)))
        return world;

    int next = 0;
    for (std::size_t row = 0; row < row_count; ++row) {
        const std::uint64_t changed = wire.changed(static_cast<int>(row));
        PackedRow& now = world.rows[row];
        for (std::size_t column = 0; column < max_fields; ++column) {
            const std::int32_t delta = (changed >> column & 1) != 0 ? wire.deltas(next++) : 0;
            now[column] =
                wrapped(expected(row, column, baseline.rows[row], now, wire.baseline_age()) + delta);
        }
    }
    return world;
}

InputReport read_report(const proto::Snapshot& wire, Validator& validator) {
    InputReport report{.late = wire.late_inputs(), .loses_batches = wire.loses_batches()};
    if (wire.has_round_trip_ms())
        report.round_trip_ms = validator.between<std::uint16_t>(wire.round_trip_ms(), 0, UINT16_MAX);
    if (wire.has_input_ack()) report.ack = tick_after(wire.tick(), wire.input_ack());
    if (wire.has_tightest_input())
        report.tightest = {tick_after(wire.tick(), wire.tightest_input()), wire.spare_ms()};
    return report;
}

// The top bits, because a multiplication carries a difference only upwards.
std::uint32_t two_bytes_of(const Fnv1a<std::uint64_t>& hash) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    return static_cast<std::uint32_t>(hash.hash() * golden_ratio >> 50);
}

void write_input_changes(const KnownInputs& baseline, const InputRun& run, proto::Snapshot& wire) {
    const std::vector<std::uint32_t> numbers = encode_inputs(baseline, run);
    wire.mutable_input_changes()->Add(numbers.begin(), numbers.end());
}

}  // namespace

std::uint32_t checksum_of(const PackedWorld& world) {
    Fnv1a<std::uint64_t> hash;
    for (const PackedRow& row : world.rows) {
        for (const std::int32_t field : row) hash.add(static_cast<std::uint32_t>(field));
    }
    return two_bytes_of(hash);
}

std::uint32_t checksum_of(const MatchRules& rules) {
    Fnv1a<std::uint64_t> hash;
    for (const std::uint8_t byte : encode(ServerMessage{rules})) hash.add(byte);
    return two_bytes_of(hash);
}

bool is_absurd(const Event& event) {
    constexpr double furthest = 100;  // metres
    constexpr double fastest = 300;   // m/s
    // Written so that not-a-number is absurd too.
    const bool sound = length(event.position) < furthest && event.speed >= 0 && event.speed < fastest;
    return !sound;
}

Bytes encode_snapshot(const PackedWorld& world, const PackedWorld* baseline, std::span<const Event> events,
                      const KnownInputs& inputs) {
    proto::Snapshot wire;
    wire.set_tick(world.tick);
    if (baseline != nullptr) wire.set_baseline_age(world.tick - baseline->tick);
    write_world(world, baseline != nullptr ? *baseline : no_baseline, wire);
    for (Event event : events.last(std::min(events.size(), max_snapshot_events))) {
        event.tick = world.tick - event.tick;
        *wire.add_events() = to_proto<proto::Event>(event);
    }
    if (!inputs.forecast.empty())
        write_input_changes({inputs.tick, inputs.held}, {.forecast = inputs.forecast}, wire);
    // Only a world that differs wildly in every field leaves no room for all the events.
    while (wire.events_size() > 0 && wire.ByteSizeLong() + max_report_bytes > max_message_bytes)
        wire.mutable_events()->DeleteSubrange(0, 1);
    return serialise(wire);
}

Bytes encode_stepped(const KnownInputs& baseline, const InputRun& run, std::uint32_t checksum) {
    proto::Snapshot wire;
    wire.set_baseline_age(number(run.played.size()));
    wire.set_tick(baseline.tick + wire.baseline_age());
    wire.set_checksum(checksum);
    write_input_changes(baseline, run, wire);
    return serialise(wire);
}

void append_input_report(Bytes& snapshot, Tick tick, const InputReport& report) {
    proto::Snapshot wire;
    if (report.ack) wire.set_input_ack(ticks_between(tick, *report.ack));
    if (report.tightest) {
        wire.set_tightest_input(ticks_between(tick, report.tightest->tick));
        wire.set_spare_ms(report.tightest->spare_ms);
    }
    wire.set_late_inputs(report.late);
    wire.set_loses_batches(report.loses_batches);
    if (report.round_trip_ms) wire.set_round_trip_ms(*report.round_trip_ms);
    const std::size_t shared = snapshot.size();
    snapshot.resize(shared + wire.ByteSizeLong());
    static_cast<void>(wire.SerializeWithCachedSizesToArray(snapshot.data() + shared));
}

std::optional<Snapshot> decode_snapshot(ByteView bytes, Baselines& baselines) {
    FieldWalk walk{FieldWalk::Read};
    auto wire = walk.parse<proto::Snapshot>(bytes);
    const PackedWorld* baseline =
        wire.baseline_age() == 0 ? &no_baseline : baselines.find(wire.tick() - wire.baseline_age());
    if (wire.has_checksum() || baseline == nullptr || wire.baseline_age() >= Baselines::ticks_kept)
        return std::nullopt;

    const PackedWorld packed = read_world(wire, *baseline, walk);
    const auto world = unpack(packed);
    if (!world) return std::nullopt;
    Events events;
    for (proto::Event& sent : *wire.mutable_events()) {
        Event& event = events.emplace_back();
        walk_fields(walk, event, sent);
        event.tick = wire.tick() - walk.between<Tick>(event.tick, 0, Baselines::ticks_kept);
    }
    auto run =
        decode_inputs({wire.tick(), held_inputs(*world)}, 0,
                      {wire.input_changes().data(), static_cast<std::size_t>(wire.input_changes_size())});
    if (!run) return std::nullopt;
    auto snapshot =
        walk.admit(Snapshot{*world, std::move(events), read_report(wire, walk), std::move(run->forecast)});
    if (!snapshot) return std::nullopt;
    if (baseline != &no_baseline) snapshot->baseline = baseline->tick;
    baselines.keep(packed);
    return snapshot;
}

std::optional<SteppedSnapshot> decode_stepped(ByteView bytes) {
    Validator validator;
    const auto wire = validator.parse<proto::Snapshot>(bytes);
    if (!wire.has_checksum()) return std::nullopt;
    return validator.admit(SteppedSnapshot{
        .tick = wire.tick(),
        .baseline = wire.tick() - validator.between<Tick>(wire.baseline_age(), 1, max_stepped_ticks),
        .checksum = wire.checksum(),
        .input_changes = {wire.input_changes().begin(), wire.input_changes().end()},
        .inputs = read_report(wire, validator)});
}

}  // namespace bankshot
