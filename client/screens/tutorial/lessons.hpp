#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "client/controls/action.hpp"
#include "common/game/event.hpp"
#include "common/game/match_settings.hpp"
#include "common/game/world.hpp"

namespace bankshot {

inline constexpr Slot pupil = 0;
inline constexpr Slot coach = 1;
inline constexpr Slot rival = max_team_size;

// Keys keep their names. A touch screen has no aim but the stick, and its buttons say what they would do now,
// so it may need other words.
struct Instruction {
    Instruction(const char* for_all)
        : Instruction{for_all, for_all} {}  // NOLINT(google-explicit-constructor)
    Instruction(const char* for_keys, const char* for_touch) : keys{for_keys}, touch{for_touch} {}

    std::string_view keys;
    std::string_view touch;
};

// One thing to do. It is done by skating to `ring`, by an event that `is_done` accepts, or when `holds` is
// true.
struct Task {
    Instruction instruction;
    std::vector<Action> controls;
    std::optional<Vec2> ring;
    bool (*is_done)(const Event&) = nullptr;
    std::optional<Slot> carrier =
        pupil;  // the task can be tried while this skater has the puck; none: always
    bool (*holds)(const World&) = nullptr;
};

// Where everyone starts, and the tasks to be done in a row from there.
struct Lesson {
    std::string_view title;
    Vec2 pupil_at;
    std::optional<Vec2> coach_at;
    std::optional<Vec2> rival_at;
    GoalieLevel goalie = GoalieLevel::None;
    bool coach_shoots = false;                 // instead of passing
    bool faceoff = false;                      // the referee places everyone
    bool follows = false;                      // the coach is a bot, whom the pupil takes over
    std::optional<double> puck_clock_seconds;  // left at the start; none: neither timer runs
    std::vector<Task> tasks;
    std::string_view praise;
};

[[nodiscard]] std::span<const Lesson> lessons();

}  // namespace bankshot
