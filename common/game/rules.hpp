#pragma once

#include <cstdint>

#include "common/game/match_settings.hpp"
#include "common/physics/puck.hpp"
#include "common/physics/rink.hpp"

namespace bankshot {

// Raise this with any change that makes step() give another result. A client joins only a server of its
// own revision.
inline constexpr std::uint32_t simulation_revision = 4;

inline constexpr double skater_mass = 90;
inline constexpr double skater_radius = 0.45;
inline constexpr double goalie_radius = 0.62;

// Tuning is in metres, seconds and radians.
struct SkatingTuning {
    double acceleration = 10;
    double top_speed = 8;
    double sprint_speed = 10;
    double carrier_pace = 0.92;  // share of either speed, so that a chaser catches up
    double wind_up_pace = 0.75;  // likewise, once a shot has become a slap shot
    double glide_braking = 3;    // with no steering
    double turn_rate = 8;
    double sprint_seconds = 2.5;    // from full stamina to none
    double recovery_seconds = 6;    // and back
    double second_wind = 0.35;      // stamina needed to sprint again after running out
    double bump_restitution = 0.3;  // against skaters, goalies, nets and boards

    bool operator==(const SkatingTuning&) const = default;
};

struct StickTuning {
    double carry_reach = 0.8;      // from the skater's centre to a carried puck
    double receive_reach = 1.15;   // for a slow puck or a teammate's pass
    double intercept_reach = 0.9;  // for any other puck that is not a shot
    double loose_speed = 11;       // a slower puck is anyone's
    double catch_speed = 30;       // no stick stops a faster one
    double height = 0.12;          // a higher puck clears sticks
    double pass_speed = 18;
    double bank_pass_speed = 25;  // the boards take much of it
    double wrist_speed = 22;
    double slap_speed = 42;
    double tap_seconds = 0.18;    // a shorter hold is a wrist shot
    double slap_seconds = 0.8;    // to full power
    double hold_seconds = 1.2;    // a carrier's shot then leaves by itself
    double one_timer_speed = 32;  // at least
    double wrist_spread = 0.015;  // sigma of a direct shot's angle
    double slap_spread = 0.034;
    double stride_spread = 0.006;    // added for each m/s that he is skating across the shot
    double one_timer_spread = 0.01;  // added
    double lift_height = 0.95;       // of a lifted shot at the goal line

    bool operator==(const StickTuning&) const = default;
};

struct CheckingTuning {
    double poke_reach = 1.5;
    double poke_seconds = 0.15;
    double cooldown_seconds = 0.8;    // from one poke to the next
    double overreach_seconds = 0.45;  // off balance, after a poke that misses
    double poke_speed = 5;            // given to the puck
    double hit_speed = 4;             // closing speed that makes a bump a body check
    double stagger_seconds = 0.6;

    bool operator==(const CheckingTuning&) const = default;
};

struct GoalieTuning {
    double arc_radius = 0.8;
    double speed = 5.5;           // for a save, or a play that he saw coming
    double shuffle_speed = 1.85;  // following the puck
    double stretch = 0.655;       // from his middle: the furthest that he trusts a pad to reach
    double close_range = 10;      // from his net; here he may see a play coming
    double reread_seconds = 0.1;  // added to his reaction after the boards
    double reread_error = 1.5;    // times his sigma
    double freeze_speed = 3.5;
    double freeze_reach = 1.15;  // from his centre
    double stick_reach = 1.6;    // likewise, for a pass that he saw coming
    double freeze_seconds = 1;

    bool operator==(const GoalieTuning&) const = default;
};

struct GoalieSkill {
    double reaction_seconds = 0;
    double read_sigma = 0;
    double stance_sigma = 0;           // by which he stands off his angle
    double anticipation = 0;           // share of close plays that he sees coming
    double lean_metres = 0.07;         // by which he then stands towards the side that he expects
    double wrong_foot_seconds = 0.15;  // added to his reaction for a shot at the other side

    bool operator==(const GoalieSkill&) const = default;
};

// Everything that step() reads and never changes. A rule set is one such value, not another engine.
struct Rules {
    MatchSettings match;
    Rink rink;
    PuckLaws puck;
    SkatingTuning skating;
    StickTuning stick;
    CheckingTuning checking;
    GoalieTuning goalie;
    PerTeam<GoalieSkill> goalie_skill;

    [[nodiscard]] bool has_goalie(Team team) const { return match.goalies[team] != GoalieLevel::None; }

    bool operator==(const Rules&) const = default;
};

[[nodiscard]] Rules make_rules(const MatchSettings& match = {});

}  // namespace bankshot
