#pragma once

#include <optional>
#include <vector>

#include "common/lab/shot.hpp"

namespace bankshot {

// The scoring chance of one kind of shot at each place in the goal mouth. It fills a little at a time, so
// that a window can go on drawing, and each round of the mouth sharpens it.
class HeatMap {
public:
    static constexpr int columns = 24;
    static constexpr int shots_per_cell = 40;

    // The request's own target plays no part.
    explicit HeatMap(const ShotRequest& request, std::uint32_t seed = 1);

    // Fires up to this many more shots.
    void fill(int shots);
    [[nodiscard]] double progress() const;

    // There is one row for a puck that stays on the ice. Row 0 is the lowest, and column 0 the leftmost.
    [[nodiscard]] int rows() const { return rows_; }
    // None before its first shot, or if no such shot gets there.
    [[nodiscard]] std::optional<double> chance(int column, int row) const;
    // Of a shot aimed anywhere in the mouth.
    [[nodiscard]] double overall_chance() const { return all_.scoring_chance(); }

private:
    [[nodiscard]] int total_shots() const { return columns * rows_ * shots_per_cell; }

    ShotRequest request_;
    std::uint32_t seed_;
    int rows_;
    std::vector<Tally> cells_;
    Tally all_;
    int fired_ = 0;
};

}  // namespace bankshot
