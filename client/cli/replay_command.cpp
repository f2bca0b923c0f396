#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/cli/commands.hpp"
#include "common/os/files.hpp"
#include "common/replay/box_score.hpp"
#include "common/replay/replay.hpp"

namespace bankshot {
namespace {

using Json = nlohmann::ordered_json;

constexpr PerTeam<std::string_view> team_keys{"home", "away"};
constexpr PerTeam<std::string_view> team_words{"Home", "Away"};
constexpr std::array<std::string_view, 5> result_keys{"wide", "blocked", "iron", "saved", "scored"};

struct ReplayOptions {
    std::string file;
    bool json = false;
};

Json goal_json(const ListedGoal& goal, const Scoresheet& sheet) {
    Json assists = Json::array();
    for (const auto assist : goal.assists) {
        if (assist) assists.push_back(name_on(sheet.skaters[*assist]));
    }
    return {{"team", team_keys[goal.team]},
            {"period", goal.period},
            {"clock_s", goal.clock_seconds},
            {"scorer", goal.scorer ? Json(scorer_of(goal, sheet)) : Json{}},
            {"assists", assists},
            {"shot_speed_mps", goal.shot_speed / 100.0},
            {"bank", goal.bank}};
}

Json team_json(const Scoresheet& sheet, Team team, const Rules& rules) {
    Json skaters = Json::array();
    for (const SkaterLine& line : lines_of(sheet, team)) {
        skaters.push_back({{"name", name_on(line)},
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
    return {{"shots", line.attempts},
            {"shots_on_goal", sheet.shots_on_goal(team)},
            {"possession_s", line.possession_seconds},
            {"passes", line.passes_tried},
            {"passes_completed", line.passes},
            {"hits", line.hits},
            {"fastest_shot_mps", line.fastest_shot / 100.0},
            {"goalie", rules.has_goalie(team)
                           ? Json{{"saves", goalie.saves}, {"goals_against", goalie.goals_against}}
                           : Json{}},
            {"skaters", skaters}};
}

void print_replay_json(const Replay& replay, const ReplayMoment& end) {
    const ReplayInfo& info = replay.info();
    const Scoresheet& sheet = end.sheet;
    Json goals = Json::array();
    Json stars = Json::array();
    Json shots = Json::array();
    for (const ListedGoal& goal : sheet.goals) goals.push_back(goal_json(goal, sheet));
    for (const auto& [team, name, feat] : stars_in_words(sheet))
        stars.push_back({{"team", team_keys[team]}, {"name", name}});
    for (const MappedShot& shot : sheet.shots) {
        shots.push_back({{"team", team_keys[shot.team]},
                         {"x_m", shot.x_dm / 10.0},
                         {"y_m", shot.y_dm / 10.0},
                         {"result", result_keys[static_cast<std::size_t>(shot.result)]}});
    }
    const Json report{{"seconds", to_seconds(replay.ticks())},
                      {"complete", replay.problem().empty()},
                      {"problem", replay.problem().empty() ? Json{} : Json(replay.problem())},
                      {"final", end.world.match.phase == Phase::Final},
                      {"clip", info.clip},
                      {"title", info.title},
                      {"started", info.started},
                      {"rules", name_of(info.rules.match.rule_set)},
                      {"score", {{"home", end.world.match.score.home}, {"away", end.world.match.score.away}}},
                      {"goals", goals},
                      {"stars", stars},
                      {"home", team_json(sheet, Team::Home, info.rules)},
                      {"away", team_json(sheet, Team::Away, info.rules)},
                      {"shots", shots}};
    fmt::print("{}\n", report.dump(2));
}

void print_team(const Scoresheet& sheet, Team team, const Rules& rules) {
    constexpr std::string_view row = "{:<27}{:>3}{:>4}{:>5}{:>7}{:>8}{:>6}{:>8}{:>8}\n";
    fmt::print("\n");
    fmt::print(row, team_words[team], "G", "A", "+/-", "Shots", "Passes", "Hits", "Steals", "Blocks");
    for (const SkaterLine& line : lines_of(sheet, team)) {
        fmt::print(row, "  " + name_on(line), line.goals, line.assists, line.plus_minus, line.shots,
                   line.passes, line.hits, line.steals, line.blocks);
    }
    if (rules.has_goalie(team)) fmt::print("  Goalie: {}\n", saves_in_words(goalie_line(sheet, team)));
}

void print_box_score(const Replay& replay, const ReplayMoment& end) {
    const ReplayInfo& info = replay.info();
    const MatchState& match = end.world.match;
    const Scoresheet& sheet = end.sheet;
    const std::string stage = match.phase == Phase::Final
                                  ? (match.period > info.rules.match.periods ? "final, in overtime" : "final")
                                  : fmt::format("at {} {}", period_label(match.period, info.rules.match),
                                                minutes_and_seconds(match.clock_ticks / ticks_per_second));
    fmt::print("Home {} - {} Away ({})\n", match.score.home, match.score.away, stage);
    fmt::print("{}{}{}, {} rules, {} {}\n", info.title, info.title.empty() ? "" : ", ",
               date_in_words(info.started), name_of(info.rules.match.rule_set),
               info.clip ? "a clip of" : "length", minutes_and_seconds(replay.ticks() / ticks_per_second));

    if (!sheet.goals.empty()) fmt::print("\nGoals\n");
    for (const ListedGoal& goal : sheet.goals) {
        const std::string assists = assists_of(goal, sheet);
        fmt::print("  {:<4}{:>5}  {}  {}{}{}\n", period_label(goal.period, info.rules.match),
                   minutes_and_seconds(goal.clock_seconds), team_words[goal.team], scorer_of(goal, sheet),
                   assists.empty() ? "" : " (" + assists + ")", goal.bank ? ", off the boards" : "");
    }
    fmt::print("\n{:<24}{:>6}{:>6}\n", "", "Home", "Away");
    for (const TeamFigure& figure : team_figures(sheet))
        fmt::print("{:<24}{:>6}{:>6}\n", figure.label, figure.shown.home, figure.shown.away);
    for (const Team team : both_teams) print_team(sheet, team, info.rules);

    int place = 0;
    for (const auto& [team, name, feat] : stars_in_words(sheet)) {
        if (++place == 1) fmt::print("\nThree stars\n");
        fmt::print("  {}. {} ({}): {}\n", place, name, team_keys[team], feat);
    }
}

void run(const ReplayOptions& options) {
    Replay replay{path_from_words(options.file)};
    replay.check();
    (options.json ? print_replay_json : print_box_score)(replay, replay.at(replay.ticks()));
    if (!replay.problem().empty()) fmt::print(stderr, "{}\n", replay.problem());
}

}  // namespace

void add_replay_command(CLI::App& app) {
    const auto options = std::make_shared<ReplayOptions>();
    CLI::App& command = *app.add_subcommand("replay", "Print the box score of a recorded match");
    command.add_option("FILE", options->file, "A .bankshot file")->required();
    command.add_flag("--json", options->json, "Print it as JSON");
    command.callback([=] { run(*options); });
}

}  // namespace bankshot
