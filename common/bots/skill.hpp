#pragma once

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

// 0 is `easy`, 1 is `normal` and 2 is `hard`. It may lie between them, or a little below.
[[nodiscard]] BotSkill skill_at(double strength);

}  // namespace bankshot
