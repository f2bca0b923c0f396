#include "common/net/faults.hpp"

#include <algorithm>

namespace bankshot {

std::optional<double> draw_transit(const Faults& faults, Dice& dice) {
    if (dice.chance(faults.loss_pct / 100)) return std::nullopt;
    return std::max(0.0, faults.lag_ms / 2 + dice.between(-faults.jitter_ms, faults.jitter_ms)) / 1000;
}

std::vector<double> draw_arrivals(const Faults& faults, Dice& dice) {
    std::vector<double> arrivals;
    const int copies = dice.chance(faults.duplicate_pct / 100) ? 2 : 1;
    for (int copy = 0; copy < copies; ++copy) {
        if (const auto transit = draw_transit(faults, dice)) arrivals.push_back(*transit);
    }
    return arrivals;
}

}  // namespace bankshot
