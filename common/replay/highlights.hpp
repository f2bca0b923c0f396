#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/replay/reel.hpp"

namespace bankshot {

// The last goals of a match with more than this many are the ones that are kept.
inline constexpr std::size_t max_highlight_goals = 15;

// A goal or a save, with the seconds that led to it.
struct Highlight {
    Reel reel;
    Event event;
    std::size_t number = 0;  // no two of one Highlights have the same

    // The tick of the pass that set it up, or of the shot if there was none.
    [[nodiscard]] double start_of_play() const;
};

// Watches a live match, and keeps its goals and its best save: the one that left the goalie least time.
class Highlights {
public:
    static constexpr std::int32_t tail_ticks = to_ticks(0.4);

    // Every snapshot. It starts afresh when a match begins.
    void remember(const World& world, const Events& events);

    // In the order in which they happened.
    [[nodiscard]] const std::vector<Highlight>& kept() const { return kept_; }

private:
    void cut(const Event& event);

    Reel recent_;
    Tick last_heard_ = 0;
    bool between_matches_ = true;
    Events uncut_;  // whose tails are still being played
    std::vector<Highlight> kept_;
    std::size_t cuts_ = 0;
    double best_save_ = 0;
};

}  // namespace bankshot
