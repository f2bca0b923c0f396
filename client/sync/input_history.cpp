#include "client/sync/input_history.hpp"

#include <algorithm>

namespace bankshot {
namespace {

// More than the clock ever runs ahead, so the prediction can always replay from the newest snapshot.
constexpr std::size_t ticks_kept = 128;

}  // namespace

void InputHistory::add(Tick tick, const SeatedInputs& inputs) {
    if (tick != newest_ + 1) inputs_.clear();
    inputs_.push_back(inputs);
    newest_ = tick;
    if (inputs_.size() > ticks_kept) inputs_.pop_front();
}

void InputHistory::acknowledge(Tick tick) {
    if (!acknowledged_ || ticks_between(*acknowledged_, tick) > 0) acknowledged_ = tick;
}

std::optional<Input> InputHistory::find(Tick tick, SeatId seat) const {
    const std::size_t age = newest_ - tick;
    return age < inputs_.size() ? inputs_[inputs_.size() - 1 - age][seat] : std::nullopt;
}

std::optional<std::int32_t> InputHistory::backlog() const {
    if (!acknowledged_) return std::nullopt;
    return std::max(0, ticks_between(*acknowledged_, newest_));
}

InputBatch InputHistory::unacknowledged() const {
    InputBatch batch{.newest_tick = newest_};
    for (SeatId seat = 0; seat < max_seats; ++seat) {
        std::vector<Input> inputs;
        for (Tick tick = newest_; tick != acknowledged_ && inputs.size() < max_batch_ticks; --tick) {
            const auto input = find(tick, seat);
            if (!input) break;
            inputs.push_back(*input);
        }
        std::ranges::reverse(inputs);
        if (!inputs.empty()) batch.seats.push_back({seat, std::move(inputs)});
    }
    return batch;
}

}  // namespace bankshot
