#pragma once

#include "common/bots/keyboard_bot.hpp"
#include "common/physics/dice.hpp"
#include "tests/support/people.hpp"

// A person who follows one plan for a whole match. He sees the play 200 ms late, steers in eight directions,
// mistimes by 50 ms and misses his aim by 0.15 m. Where the plan says nothing he does as a hard bot would.
namespace bankshot {

enum class WithPuck : std::uint8_t { Shoot, CircleOwnNet, CircleTheirNet };
enum class AtFaceoff : std::uint8_t { Time, Mash, Hold };

// Places are metres on the full rink from centre ice towards their net, and off the middle to whichever side
// suits the player. On a smaller rink they keep their distance from the net.
struct Plan {
    WithPuck with_puck = WithPuck::Shoot;
    Vec2 shoots_from{18, 2};
    double leeway = 3;  // along the rink
    double wind_up_seconds = 0.05;
    bool bank = false;
    bool near_post = false;
    std::optional<Vec2> camps_at;  // without the puck: on its far side, calling and holding Shoot
    bool minds_camp_timer = false;
    AtFaceoff faceoff = AtFaceoff::Time;
};

class ScriptedPerson {
public:
    ScriptedPerson(Slot slot, const Plan& plan, std::uint32_t seed);

    [[nodiscard]] Input play(const RecentWorlds& worlds, const Rules& rules);

private:
    void take_draw(const World& world, Input& input) const;
    void shoot(const World& seen, const Rules& rules, Input& input);
    void circle(const World& seen, const Rules& rules, Input& input) const;
    void camp(const World& seen, const Rules& rules, Input& input);
    void head_for(const World& seen, const Rules& rules, Vec2 place, Input& input) const;

    Slot slot_;
    Plan plan_;
    KeyboardBot instinct_;
    Dice dice_;
    std::int32_t mistiming_ticks_ = 0;
    double aim_error_ = 0;
    bool leaving_camp_ = false;
};

struct PlanRecord {
    int matches = 0;
    int wins = 0;
    int goals = 0;  // his own
    PerTeam<int> draws_won;
    double longest_hold_seconds = 0;  // of the puck by him
    // Of live play, from the team's taking the puck until an opponent or their goalie has it, whatever came
    // between.
    double longest_kept_seconds = 0;

    [[nodiscard]] double win_share() const { return static_cast<double>(wins) / matches; }
    [[nodiscard]] double goals_a_match() const { return static_cast<double>(goals) / matches; }
};

// He is the home centre. Bots play the others, but for an away centre with the `rival` plan.
[[nodiscard]] PlanRecord play_plan(const Plan& plan, const MatchSettings& settings, int matches,
                                   std::uint32_t first_seed = 1, const std::optional<Plan>& rival = {});

}  // namespace bankshot
