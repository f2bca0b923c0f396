#include "client/sync/input_history.hpp"

#include <cstddef>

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

std::optional<Input> InputHistory::find(Tick tick, SeatId seat) const {
    const std::size_t age = newest_ - tick;
    return age < inputs_.size() ? inputs_[inputs_.size() - 1 - age][seat] : std::nullopt;
}

}  // namespace bankshot
