#pragma once

#include <array>
#include <deque>
#include <optional>

#include "common/game/input.hpp"
#include "common/game/tick.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

using SeatedInputs = std::array<std::optional<Input>, max_seats>;

// This client's inputs of the last ticks.
class InputHistory {
public:
    // A tick that does not follow the last begins the history anew.
    void add(Tick tick, const SeatedInputs& inputs);

    [[nodiscard]] std::optional<Input> find(Tick tick, SeatId seat) const;
    [[nodiscard]] Tick newest() const { return newest_; }

private:
    std::deque<SeatedInputs> inputs_;
    Tick newest_ = 0;
};

}  // namespace bankshot
