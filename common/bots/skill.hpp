#pragma once

#include "common/game/match_settings.hpp"

namespace bankshot {

// What tells the levels apart. None of it bends the rules: a bot only thinks and aims better or worse.
struct BotSkill {
    double think_seconds = 0;     // between decisions, on average
    double reaction_seconds = 0;  // from a turn of play to his answer
    double pace = 0;              // share of full steering that he uses
    double sprint_reserve = 0;    // stamina that he will not start a sprint below
    double aim_sigma = 0;         // metres at the goal line
    double judgement_sigma = 0;   // share by which he misjudges an option
    double lane_sigma = 0;        // metres by which he misjudges the room that a pass has
    double poke_readiness = 0;    // chance that he is set to poke until his next decision
    double poke_sigma = 0;        // metres by which he misjudges his reach
    double one_timer_chance = 0;
    double draw_sigma = 0;  // seconds by which he mistimes a faceoff
    bool learns = false;    // he guards against a play that has beaten him twice
};

constexpr BotSkill skill_of(BotLevel level) {
    if (level == BotLevel::Easy) {
        return {.think_seconds = 0.36,
                .reaction_seconds = 0.35,
                .pace = 0.8,
                .sprint_reserve = 2,
                .aim_sigma = 0.30,
                .judgement_sigma = 0.25,
                .lane_sigma = 1.2,
                .poke_readiness = 0.22,
                .poke_sigma = 0.6,
                .one_timer_chance = 0.3,
                .draw_sigma = 0.16};
    }
    if (level == BotLevel::Hard) {
        return {.think_seconds = 0.20,
                .reaction_seconds = 0.15,
                .pace = 1,
                .sprint_reserve = 0.3,
                .aim_sigma = 0.06,
                .judgement_sigma = 0.05,
                .lane_sigma = 0.4,
                .poke_readiness = 0.85,
                .poke_sigma = 0.2,
                .one_timer_chance = 1,
                .draw_sigma = 0.05,
                .learns = true};
    }
    return {.think_seconds = 0.27,
            .reaction_seconds = 0.23,
            .pace = 0.96,
            .sprint_reserve = 0.6,
            .aim_sigma = 0.16,
            .judgement_sigma = 0.12,
            .lane_sigma = 0.8,
            .poke_readiness = 0.45,
            .poke_sigma = 0.4,
            .one_timer_chance = 0.75,
            .draw_sigma = 0.09};
}

}  // namespace bankshot
