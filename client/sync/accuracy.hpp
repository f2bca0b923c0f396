#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "common/game/world.hpp"
#include "common/wire/baselines.hpp"

namespace bankshot {

// Distances, rounded up to millimetres, so that zero means exactly right.
class ErrorTally {
public:
    void add(double metres);
    void merge(const ErrorTally& other);

    // In metres; zero if there are none.
    [[nodiscard]] double percentile(double percent) const;
    [[nodiscard]] std::uint64_t count() const { return count_; }

private:
    std::map<std::int32_t, std::uint64_t> by_millimetres_;
    std::uint64_t count_ = 0;
};

// An error is the distance between where a body was first predicted for a tick, before smoothing, and where
// the server had it on that tick, in live play. Switching to another skater moves no body, so a tick on which
// the prediction had the player in the wrong one is counted apart.
struct Accuracy {
    ErrorTally own;
    ErrorTally others;
    ErrorTally puck;
    std::uint64_t wrong_skater_ticks = 0;
    std::uint64_t goals = 0;         // that the server gave
    std::uint64_t denied_goals = 0;  // shown in the net, and not given

    void merge(const Accuracy& other);
};

class AccuracyMeter {
public:
    // The first prediction of its tick.
    void note_prediction(const World& world, SlotSet own);

    // Each of the server's worlds, once.
    void note_truth(const World& world);

    // Each frame: the prediction that is shown, and the newest snapshot.
    void watch_goals(const World& predicted, const World& confirmed);

    void forget_predictions();

    [[nodiscard]] const Accuracy& accuracy() const { return accuracy_; }

private:
    struct Prediction {
        Tick tick = 0;
        SlotSet own_slots;
        SlotSet own;  // by body, as are the skaters
        std::array<std::optional<Vec2>, slot_count> skaters;
        Vec2 puck;
    };

    std::vector<std::optional<Prediction>> predictions_{Baselines::ticks_kept};
    Accuracy accuracy_;
    std::optional<std::int32_t> goals_confirmed_;
    std::optional<Tick> goal_shown_;  // the last tick with a goal that the server has yet to give
};

}  // namespace bankshot
