#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/game/match_settings.hpp"
#include "common/game/scoresheet.hpp"
#include "common/wire/text.hpp"

// The scoresheet in words, the same on the screen and in the terminal.
namespace bankshot {

// "1st", "2nd", "OT".
[[nodiscard]] std::string period_label(std::int32_t period, const MatchSettings& match);
// "2026-01-31 21:45", in this machine's time zone.
[[nodiscard]] std::string date_in_words(std::int64_t unix_time);

[[nodiscard]] std::string name_on(const SkaterLine& line);
[[nodiscard]] std::string scorer_of(const ListedGoal& goal, const Scoresheet& sheet);
// "Ann, Bolt (bot)", or empty.
[[nodiscard]] std::string assists_of(const ListedGoal& goal, const Scoresheet& sheet);
// The people who played for a team, or "Bots".
[[nodiscard]] std::string team_in_words(const Scoresheet& sheet, Team team);
// "11 of 12 saved (.917)".
[[nodiscard]] std::string saves_in_words(const GoalieLine& line);

// A team's lines, best first, without the bots that only kept a person's place and did nothing.
[[nodiscard]] std::vector<SkaterLine> lines_of(const Scoresheet& sheet, Team team);

struct StarInWords {
    Team team = Team::Home;
    std::string name;
    std::string feat;  // "2 goals, 1 assist"
};

[[nodiscard]] std::vector<StarInWords> stars_in_words(const Scoresheet& sheet);

struct TeamFigure {
    std::string label;
    PerTeam<std::int32_t> amount;
    PerTeam<std::string> shown;
};

// Shots, saves, possession, passes, hits and the fastest shot.
[[nodiscard]] std::vector<TeamFigure> team_figures(const Scoresheet& sheet);

}  // namespace bankshot
