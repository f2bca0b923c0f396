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
        case GoalieLevel::Elite: return {.reaction_seconds = 0.13, .read_sigma = 0.05, .anticipation = 0.55};
        case GoalieLevel::Pro:
        case GoalieLevel::None: break;
    }
    return {.reaction_seconds = 0.18, .read_sigma = 0.10, .anticipation = 0.33};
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

std::vector<double*> tuning_values(Rules& rules) {
    auto& [match, rink, puck, skating, stick, checking, goalie, skill] = rules;
    // Released clients read these by position: add new ones at the end.
    // clang-format off
    return {
        &puck.ice_friction, &puck.drag, &puck.side_restitution, &puck.end_restitution, &puck.board_friction,
        &puck.board_retention, &puck.post_restitution, &puck.post_kick, &puck.mesh_retention,
        &puck.pad_restitution, &puck.ice_restitution, &puck.bounce_speed,
        &skating.acceleration, &skating.top_speed, &skating.sprint_speed, &skating.carrier_pace,
        &skating.wind_up_pace, &skating.glide_braking, &skating.turn_rate, &skating.sprint_seconds,
        &skating.recovery_seconds, &skating.second_wind, &skating.bump_restitution,
        &stick.carry_reach, &stick.receive_reach, &stick.intercept_reach, &stick.loose_speed, &stick.catch_speed,
        &stick.height, &stick.pass_speed, &stick.bank_pass_speed, &stick.wrist_speed, &stick.slap_speed,
        &stick.tap_seconds, &stick.slap_seconds, &stick.hold_seconds, &stick.one_timer_speed,
        &stick.wrist_spread, &stick.slap_spread, &stick.lift_height,
        &checking.poke_reach, &checking.poke_seconds, &checking.cooldown_seconds, &checking.poke_speed,
        &checking.hit_speed, &checking.stagger_seconds,
        &goalie.arc_radius, &goalie.speed, &goalie.reread_seconds, &goalie.reread_error, &goalie.freeze_speed,
        &goalie.freeze_reach, &goalie.freeze_seconds,
        &skill.home.reaction_seconds, &skill.home.read_sigma, &skill.away.reaction_seconds, &skill.away.read_sigma,
        &stick.stride_spread, &stick.one_timer_spread, &goalie.stretch, &goalie.close_range, &goalie.shuffle_speed,
        &skill.home.anticipation, &skill.away.anticipation, &skill.home.stance_sigma, &skill.away.stance_sigma,
        &goalie.stick_reach,
    };
    // clang-format on
}

}  // namespace bankshot
