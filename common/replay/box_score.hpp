#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/match_settings.hpp"
#include "common/game/scoresheet.hpp"
#include "common/wire/text.hpp"

// The scoresheet in words, the same on the screen and in the terminal.
namespace bankshot {

// "1st", "2nd", "OT".
[[nodiscard]] std::string period_label(std::int32_t period, const MatchSettings& match);
// "1st 0:18", or "Round 3" in a shootout.
[[nodiscard]] std::string when_scored(const ListedGoal& goal, const MatchSettings& match);
// The round of the attempt that is being made or, until the next one lines up, has just been made.
[[nodiscard]] std::int32_t shootout_round(const MatchState& match);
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

// Whether a shootout was the whole game. The settings may be those of the next match by now.
[[nodiscard]] bool only_a_shootout(const Scoresheet& sheet, const MatchSettings& match);

struct ShootoutRound {
    std::int32_t round = 1;
    PerTeam<std::optional<ShootoutAttempt>> attempts;
};

[[nodiscard]] std::vector<ShootoutRound> shootout_by_round(const Scoresheet& sheet);
// "Ann scored", or "Bolt (bot) missed".
[[nodiscard]] std::string attempt_in_words(const ShootoutAttempt& attempt, const Scoresheet& sheet);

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

// Shots, saves and the fastest shot and, unless it was only a shootout, possession, passes and hits.
[[nodiscard]] std::vector<TeamFigure> team_figures(const Scoresheet& sheet, const MatchSettings& match);

}  // namespace bankshot
