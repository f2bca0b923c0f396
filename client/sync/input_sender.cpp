#include "client/sync/input_sender.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/wire/snapshot.hpp"

namespace bankshot {
namespace {

// Every change is sent this often at least. The clock leaves time for the second copy on a lossy link.
constexpr int copies_of_a_change = 2;

// The least that a key changes the steering is an eighth of a turn, which is 0.77.
constexpr double key_step = 0.7;

// How overdue an acknowledgement is when repeats go on every second tick, and on every fourth. Most bursts of
// loss are over before the first.
constexpr std::int32_t overdue_ticks = to_ticks(0.25);
constexpr std::int32_t long_overdue_ticks = to_ticks(0.4);
// A longer round trip than this is a queue and no route.
constexpr double max_route_seconds = 0.4;

// The hardest shot flies this far while its news is on the way to a player at 200 ms.
constexpr double one_timer_range = 8;  // metres

bool is_key_change(const Input& before, const Input& after) {
    const bool lets_go = after.steer() == Vec2{} && before.steer() != Vec2{};
    return before.buttons != after.buttons || lets_go || !within(before.steer(), after.steer(), key_step);
}

// The world is only a prediction, so this says yes wherever the server's could differ.
bool may_use_aim(const Input& before, const Input& input, Slot slot, const World& world, const Rules& rules) {
    if (input.holds(Button::Pass) && !before.holds(Button::Pass)) return true;
    if (input.holds(Button::Shoot) != before.holds(Button::Shoot)) return true;
    if (!input.holds(Button::Shoot)) return false;
    // A shot that is held for too long goes off by itself, and one that is held for a pass goes as it
    // arrives.
    const Skater& skater = world.skaters[slot];
    return world.possession.carrier == slot
               ? skater.wind_up_ticks + heartbeat_ticks >= to_ticks(rules.stick.hold_seconds)
               : within(skater.position, world.puck.position, one_timer_range);
}

}  // namespace

Input InputSender::worth_telling(Input input, OwnSeat own, const World& world, const Rules& rules) const {
    const auto before = told_.find(told_.newest(), own.seat);
    if (!before || may_use_aim(*before, input, own.slot, world, rules)) return input;
    input.aim_x = before->aim_x;
    input.aim_y = before->aim_y;
    return input;
}

std::uint32_t InputSender::add(Tick tick, const SeatedInputs& inputs) {
    std::uint32_t changes = 0;
    bool of_a_key = false;
    for (SeatId seat = 0; seat < max_seats; ++seat) {
        const auto before = told_.find(tick - 1, seat);
        const auto& input = inputs[seat];
        if (!input || input == before) continue;
        ++changes;
        of_a_key = of_a_key || !before || is_key_change(*before, *input);
    }
    told_.add(tick, inputs);
    ++quiet_ticks_;
    if (changes == 0) return 0;
    unacknowledged_.push_back({tick, of_a_key});
    copies_owed_ = copies_of_a_change;
    return changes;
}

void InputSender::acknowledge(Tick tick) {
    while (!unacknowledged_.empty() && ticks_between(unacknowledged_.front().tick, tick) >= 0)
        unacknowledged_.pop_front();
}

bool InputSender::is_due(double round_trip_s, bool link_resends) const {
    if (quiet_ticks_ == 0) return false;
    if (copies_owed_ == copies_of_a_change || quiet_ticks_ >= heartbeat_ticks) return true;
    if (unacknowledged_.empty()) return false;
    const bool insists = !link_resends && round_trip_s < max_route_seconds &&
                         std::ranges::any_of(unacknowledged_, &Change::of_a_key);
    const std::int32_t overdue = ticks_between(unacknowledged_.front().tick, told_.newest()) -
                                 to_ticks(std::min(round_trip_s, max_route_seconds));
    const std::int32_t interval = overdue >= long_overdue_ticks ? 4 : overdue >= overdue_ticks ? 2 : 1;
    return (insists || copies_owed_ > 0) && quiet_ticks_ >= interval;
}

InputBatch InputSender::take_batch() {
    quiet_ticks_ = 0;
    copies_owed_ = std::max(copies_owed_ - 1, 0);
    number_ = static_cast<std::uint8_t>((number_ + 1) % batch_numbers);

    InputBatch batch{.newest_tick = told_.newest(), .number = number_};
    const Tick oldest = unacknowledged_.empty() ? batch.newest_tick : unacknowledged_.front().tick;
    for (SeatId seat = 0; seat < max_seats; ++seat) {
        std::vector<Input> inputs;
        for (Tick tick = batch.newest_tick; tick != oldest - 1 && inputs.size() < max_batch_ticks; --tick) {
            const auto input = told_.find(tick, seat);
            if (!input) break;
            inputs.push_back(*input);
        }
        std::ranges::reverse(inputs);
        if (!inputs.empty()) batch.seats.push_back({seat, std::move(inputs)});
    }
    return batch;
}

}  // namespace bankshot
