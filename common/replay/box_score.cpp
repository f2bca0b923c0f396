#include "common/replay/box_score.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/chrono.h>

#include "common/game/bot_names.hpp"
#include "common/os/local_time.hpp"

namespace bankshot {
namespace {

void add_to_list(std::string& list, std::string_view item) {
    list.append(list.empty() ? "" : ", ").append(item);
}

std::string feat_of(const SkaterLine& line) {
    std::string feat;
    int named = 0;
    for (const auto& [amount, word] : {std::pair{line.goals, "goal"},
                                       {line.assists, "assist"},
                                       {line.shots, "shot"},
                                       {line.blocks, "block"},
                                       {line.steals, "steal"},
                                       {line.hits, "hit"}}) {
        if (amount > 0 && named++ < 2)
            add_to_list(feat, fmt::format("{} {}{}", amount, word, amount == 1 ? "" : "s"));
    }
    return feat;
}

}  // namespace

std::string period_label(std::int32_t period, const MatchSettings& match) {
    if (period > match.periods) return "OT";
    return fmt::format("{}{}", period, period == 1 ? "st" : period == 2 ? "nd" : period == 3 ? "rd" : "th");
}

std::string when_scored(const ListedGoal& goal, const MatchSettings& match) {
    if (goal.round > 0) return fmt::format("Round {}", goal.round);
    if (match.mode == GameMode::Shootout) return "Shootout";
    return period_label(goal.period, match) + " " + minutes_and_seconds(goal.clock_seconds);
}

std::int32_t shootout_round(const MatchState& match) {
    // The other team's count is the one that does not change as this attempt ends. Home shoots first.
    const auto [home, away] = match.shootout.attempts;
    return team_of(match.shootout.shooter) == Team::Home ? away + 1 : home;
}

std::string date_in_words(std::int64_t unix_time) {
    return fmt::format("{:%Y-%m-%d %H:%M}", local_time(static_cast<std::time_t>(unix_time)));
}

std::string name_on(const SkaterLine& line) {
    return name_or_bot(line.name, line.slot);
}

std::string scorer_of(const ListedGoal& goal, const Scoresheet& sheet) {
    return goal.scorer ? name_on(sheet.skaters[*goal.scorer]) : "Own goal";
}

std::string assists_of(const ListedGoal& goal, const Scoresheet& sheet) {
    std::string names;
    for (const auto assist : goal.assists) {
        if (assist) add_to_list(names, name_on(sheet.skaters[*assist]));
    }
    return names;
}

std::string team_in_words(const Scoresheet& sheet, Team team) {
    std::string names;
    for (const SkaterLine& line : sheet.skaters) {
        if (line.team() == team && !line.name.empty()) add_to_list(names, line.name);
    }
    return names.empty() ? "Bots" : names;
}

std::string saves_in_words(const GoalieLine& line) {
    if (line.shots_faced() == 0) return "No shots faced";
    const std::string share = fmt::format("{:.3f}", 1.0 * line.saves / line.shots_faced());
    return fmt::format("{} of {} saved ({})", line.saves, line.shots_faced(),
                       share.starts_with('0') ? share.substr(1) : share);
}

std::vector<SkaterLine> lines_of(const Scoresheet& sheet, Team team) {
    std::vector<SkaterLine> lines;
    for (const SkaterLine& line : sheet.skaters) {
        const bool stand_in = line == SkaterLine{.slot = line.slot} &&
                              std::ranges::count(sheet.skaters, line.slot, &SkaterLine::slot) > 1;
        if (line.team() == team && !stand_in) lines.push_back(line);
    }
    std::ranges::stable_sort(lines, std::greater{}, [](const SkaterLine& line) {
        return std::tuple{line.points(), line.goals, !line.name.empty(), line.shots};
    });
    return lines;
}

bool only_a_shootout(const Scoresheet& sheet, const MatchSettings& match) {
    const auto& [home, away] = sheet.teams;
    if (!sheet.attempts.empty()) return home.shootout_attempts == 0;
    return match.mode == GameMode::Shootout && home.possession_seconds + away.possession_seconds == 0;
}

std::vector<ShootoutRound> shootout_by_round(const Scoresheet& sheet) {
    std::vector<ShootoutRound> rounds;
    for (const ShootoutAttempt& attempt : sheet.attempts) {
        if (rounds.empty() || rounds.back().round != attempt.round) rounds.push_back({attempt.round});
        rounds.back().attempts[attempt.team] = attempt;
    }
    return rounds;
}

std::string attempt_in_words(const ShootoutAttempt& attempt, const Scoresheet& sheet) {
    return name_on(sheet.skaters[attempt.shooter]) + (attempt.scored ? " scored" : " missed");
}

std::vector<StarInWords> stars_in_words(const Scoresheet& sheet) {
    std::vector<StarInWords> stars;
    for (const auto& [team, skater] : three_stars(sheet)) {
        if (skater) {
            stars.push_back({team, name_on(sheet.skaters[*skater]), feat_of(sheet.skaters[*skater])});
            continue;
        }
        const GoalieLine goalie = goalie_line(sheet, team);
        stars.push_back(
            {team, goalie_name(team), fmt::format("{} of {} saved", goalie.saves, goalie.shots_faced())});
    }
    return stars;
}

std::vector<TeamFigure> team_figures(const Scoresheet& sheet, const MatchSettings& match) {
    const auto& [home, away] = sheet.teams;
    const auto figure = [](const char* label, std::int32_t at_home, std::int32_t at_away,
                           const char* unit = "") {
        return TeamFigure{label,
                          {at_home, at_away},
                          {fmt::format("{}{}", at_home, unit), fmt::format("{}{}", at_away, unit)}};
    };
    const std::int32_t held = home.possession_seconds + away.possession_seconds;
    const std::int32_t share = held == 0 ? 0 : (100 * home.possession_seconds + held / 2) / held;
    std::vector<TeamFigure> figures{
        figure("Shots on goal", sheet.shots_on_goal(Team::Home), sheet.shots_on_goal(Team::Away)),
        figure("Saves", home.saves, away.saves)};
    if (!only_a_shootout(sheet, match)) {
        figures.push_back(figure("Possession", share, held == 0 ? 0 : 100 - share, "%"));
        figures.push_back(figure("Passes", home.passes, away.passes));
        figures.push_back(figure("Hits", home.hits, away.hits));
    }
    figures.push_back(
        figure("Fastest shot, km/h", km_per_hour(home.fastest_shot), km_per_hour(away.fastest_shot)));
    return figures;
}

}  // namespace bankshot
