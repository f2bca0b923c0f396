#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/physics/dice.hpp"

namespace bankshot {

// A bad network, made to order.
struct Faults {
    double lag_ms = 0;         // added to the round trip, half each way
    double jitter_ms = 0;      // each datagram comes up to this much earlier or later, so some overtake
    double loss_pct = 0;       // each way
    double duplicate_pct = 0;  // each way

    bool operator==(const Faults&) const = default;
};

// How many seconds one datagram takes; none if it is lost.
[[nodiscard]] std::optional<double> draw_transit(const Faults& faults, Dice& dice);

// The same for each copy of it that arrives: none, one or two.
[[nodiscard]] std::vector<double> draw_arrivals(const Faults& faults, Dice& dice);

}  // namespace bankshot
