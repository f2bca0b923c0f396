#pragma once

#include <optional>
#include <vector>

#include "common/game/world.hpp"

namespace bankshot {

// An opponent, and the place that he scores from, with the rink turned so that he attacks towards +x.
struct Habit {
    Slot scorer = 0;
    Vec2 place;
};

// What a bot remembers of the goals against his team in this match.
class GoalsAgainst {
public:
    // Takes every world that the bot is shown.
    void watch(const World& world, Team ours);

    // The latest play that has beaten them twice: one scorer, from about one place or its mirror image.
    [[nodiscard]] const std::optional<Habit>& habit() const { return habit_; }

private:
    std::optional<Habit> last_shot_;
    std::vector<Habit> goals_;
    std::int32_t conceded_ = 0;
    std::optional<Habit> habit_;
};

}  // namespace bankshot
