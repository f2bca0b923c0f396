#include "common/replay/json/box_score_json.hpp"

#include "common/game/bot_names.hpp"
#include "common/replay/box_score.hpp"

namespace bankshot {
namespace {

constexpr std::array<std::string_view, 5> result_keys{"wide", "blocked", "iron", "saved", "scored"};

std::string json_name(const SkaterLine& line) {
    return line.name.empty() ? numbered_bot(line.slot) : line.name;
}

Json team_json(const Scoresheet& sheet, Team team, const Rules& rules) {
    Json skaters = Json::array();
    for (const SkaterLine& line : lines_of(sheet, team)) {
        skaters.push_back({{"name", json_name(line)},
                           {"shown_as", name_on(line)},
                           {"bot", line.name.empty()},
                           {"goals", line.goals},
                           {"assists", line.assists},
                           {"plus_minus", line.plus_minus},
                           {"shots_on_goal", line.shots},
                           {"passes_completed", line.passes},
                           {"hits", line.hits},
                           {"steals", line.steals},
                           {"blocks", line.blocks},
                           {"fastest_shot_mps", line.fastest_shot / 100.0}});
    }
    const TeamLine& line = sheet.teams[team];
    const GoalieLine goalie = goalie_line(sheet, team);
    return {{"name", sheet.kits.title(team)},
            {"color", name_of(sheet.kits[team].color)},
            {"shots", line.attempts},
            {"shots_on_goal", sheet.shots_on_goal(team)},
            {"possession_s", line.possession_seconds},
            {"passes", line.passes_tried},
            {"passes_completed", line.passes},
            {"hits", line.hits},
            {"fastest_shot_mps", line.fastest_shot / 100.0},
            {"faceoffs_won", line.faceoffs},
            {"shootout", line.shootout_attempts > 0
                             ? Json{{"attempts", line.shootout_attempts}, {"goals", line.shootout_goals}}
                             : Json{}},
            {"goalie", rules.has_goalie(team) ? Json{{"shown_as", goalie_name(team)},
                                                     {"saves", goalie.saves},
                                                     {"goals_against", goalie.goals_against}}
                                              : Json{}},
            {"skaters", skaters}};
}

}  // namespace

Json score_json(PerTeam<std::int32_t> score) {
    return {{"home", score.home}, {"away", score.away}};
}

Json goal_json(const ListedGoal& goal, const Scoresheet& sheet) {
    Json assists = Json::array();
    for (const auto assist : goal.assists) {
        if (assist) assists.push_back(json_name(sheet.skaters[*assist]));
    }
    return {{"team", team_keys[goal.team]},
            {"period", goal.period},
            {"clock_s", goal.clock_seconds},
            {"scorer", goal.scorer ? Json(json_name(sheet.skaters[*goal.scorer])) : Json{}},
            {"assists", assists},
            {"shot_speed_mps", goal.shot_speed / 100.0},
            {"bank", goal.bank},
            {"tipped", goal.tipped},
            {"screened", goal.screened},
            {"round", goal.round > 0 ? Json(goal.round) : Json{}}};
}

Json box_score_json(const ReplayInfo& info, const RecordingEnd& end, const Scoresheet& sheet) {
    Json goals = Json::array();
    Json stars = Json::array();
    Json shots = Json::array();
    for (const ListedGoal& goal : sheet.goals) goals.push_back(goal_json(goal, sheet));
    for (const auto& [team, skater] : three_stars(sheet)) {
        const std::string name =
            skater ? json_name(sheet.skaters[*skater]) : sheet.kits.title(team) + " goalie";
        stars.push_back({{"team", team_keys[team]}, {"name", name}});
    }
    for (const MappedShot& shot : sheet.shots) {
        shots.push_back({{"team", team_keys[shot.team]},
                         {"x_m", shot.x_dm / 10.0},
                         {"y_m", shot.y_dm / 10.0},
                         {"result", result_keys[static_cast<std::size_t>(shot.result)]}});
    }
    Json attempts = Json::array();
    for (const ShootoutAttempt& attempt : sheet.attempts) {
        attempts.push_back({{"round", attempt.round},
                            {"team", team_keys[attempt.team]},
                            {"shooter", json_name(sheet.skaters[attempt.shooter])},
                            {"scored", attempt.scored}});
    }
    return {{"seconds", to_seconds(end.ticks)},
            {"complete", end.problem.empty()},
            {"problem", end.problem.empty() ? Json{} : Json(end.problem)},
            {"final", end.final},
            {"clip", info.clip},
            {"title", info.title},
            {"started", info.started},
            {"rules", name_of(info.rules.match.rule_set)},
            {"rink", name_of(on_small_rink(info.rules.match) ? RinkSize::Small : RinkSize::Full)},
            {"score", score_json(end.score)},
            {"goals", goals},
            {"stars", stars},
            {"home", team_json(sheet, Team::Home, info.rules)},
            {"away", team_json(sheet, Team::Away, info.rules)},
            {"shots", shots},
            {"shootout_attempts", attempts}};
}

}  // namespace bankshot
