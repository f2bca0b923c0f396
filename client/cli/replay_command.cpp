#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "client/cli/commands.hpp"
#include "common/game/bot_names.hpp"
#include "common/os/files.hpp"
#include "common/replay/box_score.hpp"
#include "common/replay/json/box_score_json.hpp"
#include "common/replay/replay.hpp"

namespace bankshot {
namespace {

constexpr PerTeam<std::string_view> team_words{"Home", "Away"};

struct ReplayOptions {
    std::string file;
    bool json = false;
};

void print_replay_json(const Replay& replay, const ReplayMoment& end) {
    const MatchState& match = end.world.match;
    const RecordingEnd reached{replay.ticks(), replay.problem(), match.phase == Phase::Final, match.score};
    fmt::print("{}\n", box_score_json(replay.info(), reached, end.sheet).dump(2));
}

void print_team(const Scoresheet& sheet, Team team, const Rules& rules) {
    constexpr std::string_view row = "{:<27}{:>3}{:>4}{:>5}{:>7}{:>8}{:>6}{:>8}{:>8}\n";
    fmt::print("\n");
    fmt::print(row, team_words[team], "G", "A", "+/-", "Shots", "Passes", "Hits", "Steals", "Blocks");
    for (const SkaterLine& line : lines_of(sheet, team)) {
        fmt::print(row, "  " + name_on(line), line.goals, line.assists, line.plus_minus, line.shots,
                   line.passes, line.hits, line.steals, line.blocks);
    }
    if (rules.has_goalie(team))
        fmt::print("  Goalie: {}, {}\n", goalie_name(team), saves_in_words(goalie_line(sheet, team)));
}

std::string how_far_in_words(const MatchState& match, const MatchSettings& settings) {
    if (match.phase == Phase::Final) {
        if (match.stage == Stage::TieBreak) return "final, after a shootout";
        return match.period > settings.periods ? "final, in overtime" : "final";
    }
    if (match.in_shootout()) return fmt::format("in round {} of the shootout", shootout_round(match));
    return fmt::format("at {} {}", period_label(match.period, settings),
                       minutes_and_seconds(match.clock_ticks / ticks_per_second));
}

void print_goals(const Scoresheet& sheet, const MatchSettings& settings) {
    if (!sheet.goals.empty()) fmt::print("\nGoals\n");
    for (const ListedGoal& goal : sheet.goals) {
        const std::string assists = assists_of(goal, sheet);
        fmt::print("  {:<9}  {}  {}{}{}\n", when_scored(goal, settings), team_words[goal.team],
                   scorer_of(goal, sheet), assists.empty() ? "" : " (" + assists + ")",
                   goal.bank ? ", off the boards" : "");
    }
}

void print_box_score(const Replay& replay, const ReplayMoment& end) {
    const ReplayInfo& info = replay.info();
    const MatchState& match = end.world.match;
    const Scoresheet& sheet = end.sheet;
    fmt::print("Home {} - {} Away ({})\n", match.score.home, match.score.away,
               how_far_in_words(match, info.rules.match));
    fmt::print("{}{}{}, {} rules, {} {}\n", info.title, info.title.empty() ? "" : ", ",
               date_in_words(info.started), name_of(info.rules.match.rule_set),
               info.clip ? "a clip of" : "length", minutes_and_seconds(replay.ticks() / ticks_per_second));

    if (sheet.attempts.empty() || !only_a_shootout(sheet, info.rules.match))
        print_goals(sheet, info.rules.match);
    if (!sheet.attempts.empty()) fmt::print("\nShootout\n");
    for (const auto& [round, attempts] : shootout_by_round(sheet)) {
        for (const Team team : both_teams) {
            if (const auto& attempt = attempts[team])
                fmt::print("  Round {:<3}  {}  {}\n", round, team_words[team],
                           attempt_in_words(*attempt, sheet));
        }
    }
    fmt::print("\n{:<24}{:>6}{:>6}\n", "", "Home", "Away");
    for (const TeamFigure& figure : team_figures(sheet, info.rules.match))
        fmt::print("{:<24}{:>6}{:>6}\n", figure.label, figure.shown.home, figure.shown.away);
    for (const Team team : both_teams) print_team(sheet, team, info.rules);

    int place = 0;
    for (const auto& [team, name, feat] : stars_in_words(sheet)) {
        if (++place == 1) fmt::print("\nThree stars\n");
        fmt::print("  {}. {} ({}): {}\n", place, name, team_keys[team], feat);
    }
}

void run(const ReplayOptions& options) {
    Replay replay{path_from_utf8(options.file)};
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
