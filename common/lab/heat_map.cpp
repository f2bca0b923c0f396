#include "common/lab/heat_map.hpp"

#include <algorithm>

#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

constexpr int rows_in_the_air = 16;

}  // namespace

HeatMap::HeatMap(const ShotRequest& request, std::uint32_t seed)
    : request_{request},
      seed_{seed},
      rows_{request.rule_set == RuleSet::Aerial && !request.bank ? rows_in_the_air : 1},
      cells_(static_cast<std::size_t>(columns * rows_)) {}

void HeatMap::fill(int shots) {
    for (const int end = std::min(fired_ + shots, total_shots()); fired_ < end; ++fired_) {
        const int cell = fired_ % (columns * rows_);
        const int row = cell / columns;
        // Anywhere in the cell, so that a gap narrower than a cell still shows.
        Dice dice{seed_, static_cast<std::uint32_t>(fired_), 1};
        request_.target_x = goal_half_mouth * (2 * (cell % columns + dice.uniform()) / columns - 1);
        request_.target_height = rows_ > 1 ? crossbar_height * (row + dice.uniform()) / rows_ : 0;
        try {
            const Outcome outcome = Experiment{request_, seed_}.outcome(fired_);
            cells_[static_cast<std::size_t>(cell)].add(outcome);
            all_.add(outcome);
        } catch (const ImpossibleShot&) {
            continue;  // out of range: the cell stays blank
        }
    }
}

double HeatMap::progress() const {
    return static_cast<double>(fired_) / total_shots();
}

std::optional<double> HeatMap::chance(int column, int row) const {
    const int index = row * columns + column;
    const Tally& cell = cells_[static_cast<std::size_t>(index)];
    return cell.shots > 0 ? std::optional{cell.scoring_chance()} : std::nullopt;
}

}  // namespace bankshot
