#pragma once

#include <cstdint>
#include <optional>

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// Scored drills for one player: as many goals of the right kind as they can get in a minute. Every run has
// the same starting places in the same order, so that scores can be compared.
namespace bankshot {

// Personal bests are stored under these names.
enum class DrillKind : std::uint8_t {
    Targets,     // at an empty net, through the lit part of its mouth
    Banks,       // at an empty net, off the boards and round a wall of skaters
    Breakaways,  // from the blue line, against a pro goalie
};

template <>
inline constexpr std::array<std::string_view, 3> names_of<DrillKind>{"targets", "banks", "breakaways"};

inline constexpr Slot drill_player = 0;
inline constexpr int drill_seconds = 60;
inline constexpr double drill_target_radius = 0.25;

class Drill {
public:
    // The seed gives the shots' spread and the goalie's luck.
    Drill(DrillKind kind, RuleSet rule_set, std::uint32_t seed);

    // Plays one tick. An attempt ends in a Goal event if it counts, and in NoGoal if not.
    Events advance(const Input& input);

    // The world's scoreboard shows the score and the time left.
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] DrillKind kind() const { return kind_; }
    [[nodiscard]] int score() const { return score_; }
    [[nodiscard]] int attempts() const { return attempts_; }  // that are over
    [[nodiscard]] bool over() const { return world_.match.phase == Phase::Final; }

    // The middle of the lit part, on the goal line. Only Targets has one.
    [[nodiscard]] std::optional<Vec2> target() const { return target_; }

private:
    void set_up();
    [[nodiscard]] bool counts(const Event& goal) const;
    [[nodiscard]] bool is_lost() const;

    DrillKind kind_;
    Rules rules_;
    World world_;
    int score_ = 0;
    int attempts_ = 0;
    std::optional<Vec2> target_;
    bool banked_ = false;
};

}  // namespace bankshot
