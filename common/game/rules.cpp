#include "common/game/rules.hpp"

namespace bankshot {
namespace {

double friction_of(Ice ice) {
    switch (ice) {
        case Ice::Chopped: return 0.011;
        case Ice::Fresh: return 0.005;
        case Ice::Standard: break;
    }
    return 0.03;
}

GoalieSkill skill_of(GoalieLevel level) {
    switch (level) {
        case GoalieLevel::Rookie:
            return {.reaction_seconds = 0.30, .read_sigma = 0.18, .stance_sigma = 0.3, .anticipation = 0.2};
        case GoalieLevel::Elite: return {.reaction_seconds = 0.13, .read_sigma = 0.05, .anticipation = 0.6};
        case GoalieLevel::Pro:
        case GoalieLevel::None: break;
    }
    return {.reaction_seconds = 0.18, .read_sigma = 0.10, .anticipation = 0.41};
}

}  // namespace

Rules make_rules(const MatchSettings& match) {
    Rules rules{.match = match, .rink = on_small_rink(match) ? small_rink : Rink{}};
    rules.puck.aerial = match.rule_set == RuleSet::Aerial;
    rules.puck.ice_friction = friction_of(match.ice.value_or(usual_ice(match.rule_set)));
    if (rules.puck.aerial) rules.puck.end_restitution = 0.50;
    for (const Team team : both_teams) rules.goalie_skill[team] = skill_of(match.goalies[team]);
    return rules;
}

}  // namespace bankshot
