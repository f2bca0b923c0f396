#pragma once

#include <array>
#include <deque>
#include <optional>

#include "common/wire/input_batch.hpp"

namespace bankshot {

using SeatedInputs = std::array<std::optional<Input>, max_seats>;

// This client's inputs of the last ticks: replayed by the prediction, and repeated to the server.
class InputHistory {
public:
    // A tick that does not follow the last begins the history anew.
    void add(Tick tick, const SeatedInputs& inputs);
    void acknowledge(Tick tick);

    [[nodiscard]] std::optional<Input> find(Tick tick, SeatId seat) const;

    // How many ticks the server has yet to acknowledge. None until it has acknowledged any.
    [[nodiscard]] std::optional<std::int32_t> backlog() const;

    // All that the server has not acknowledged, as far as a batch holds.
    [[nodiscard]] InputBatch unacknowledged() const;

private:
    std::deque<SeatedInputs> inputs_;
    Tick newest_ = 0;
    std::optional<Tick> acknowledged_;
};

}  // namespace bankshot
