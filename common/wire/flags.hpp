#pragma once

#include <vector>

#include "common/cli/command_line.hpp"
#include "common/game/match_settings.hpp"
#include "common/wire/text.hpp"

// Flags for what travels on the wire, held to its limits: names, passwords and a match's settings.
// A program that includes this links bankshot::flags.
namespace bankshot {

// For an enum with `names_of`.
template <typename Enum>
CLI::Option* add_enum_flag(CLI::App& app, const std::string& flag, std::function<void(Enum)> choose,
                           const std::string& help, std::string_view usual = {}) {
    const auto choose_index = [choose](std::size_t index) { choose(static_cast<Enum>(index)); };
    return add_word_flag(app, flag, names_of<Enum>, choose_index, help, usual);
}

template <typename Enum>
CLI::Option* add_enum_flag(CLI::App& app, const std::string& flag, Enum* value, const std::string& help) {
    return add_enum_flag<Enum>(
        app, flag, [value](Enum chosen) { *value = chosen; }, help, name_of(*value));
}

// The same with one more word, `none`, for which `choose` gets nothing.
template <typename Enum>
CLI::Option* add_enum_flag(CLI::App& app, const std::string& flag, std::string_view none,
                           std::function<void(std::optional<Enum>)> choose, const std::string& help,
                           std::optional<Enum> usual) {
    std::vector<std::string_view> words{none};
    words.insert(words.end(), names_of<Enum>.begin(), names_of<Enum>.end());
    const auto choose_index = [choose](std::size_t index) {
        choose(index == 0 ? std::nullopt : std::optional{static_cast<Enum>(index - 1)});
    };
    return add_word_flag(app, flag, words, choose_index, help, usual ? name_of(*usual) : none);
}

// For a name that others will see. It is cleaned, and refused if it is over the limit.
inline CLI::Option* add_text_flag(CLI::App& app, const std::string& flag, TextLimit limit, std::string& value,
                                  const std::string& help) {
    const auto read = [&value, limit](const std::string& text) {
        const auto clean = clean_text(text, limit);
        value = clean.value_or("");
        return clean.has_value();
    };
    const std::string wanted = "UTF-8 text of at most " + std::to_string(limit.characters) +
                               " characters and " + std::to_string(limit.bytes) + " bytes";
    return add_checked_flag(app, flag, {"TEXT", wanted, value}, read, help);
}

inline CLI::Option* add_password_flag(CLI::App& app, std::string& password, const std::string& help,
                                      const std::string& flag = "--password") {
    const FlagValue value{std::string{secret_shape},
                          "at most " + std::to_string(max_password_bytes) + " bytes",
                          password.empty() ? "" : "(hidden)"};
    const auto read = [&password](const std::string& text) {
        return (password = text).size() <= max_password_bytes;
    };
    return add_checked_flag(app, flag, value, read, help);
}

inline void add_match_flags(CLI::App& app, MatchSettings& match) {
    begin_flag_group(app, "Match");
    add_enum_flag(app, "--rules", &match.rule_set, "Under aerial rules the puck has height");
    add_enum_flag<Ice>(
        app, "--ice", "auto", [&match](std::optional<Ice> ice) { match.ice = ice; },
        "auto is standard for classic rules, and chopped for aerial", match.ice);
    add_whole_flag(app, "--team-size", 1, max_team_size, "auto", &match.team_size,
                   "Skaters a side; auto is 3, growing with the people present");
    add_whole_flag(app, "--periods", 1, max_periods, &match.periods, "Periods in a match");
    add_whole_flag(app, "--period-seconds", 1, max_period_seconds, &match.period_seconds,
                   "Length of a period");
    add_whole_flag(app, "--overtime-seconds", 0, max_period_seconds, "unlimited", &match.overtime_seconds,
                   "Limit on sudden death; with 0 a draw stands");
    add_enum_flag<GoalieLevel>(
        app, "--goalie",
        [&match](GoalieLevel level) {
            match.goalies = {level, level};
        },
        "Both goalies' level", name_of(match.goalies.home));
    add_enum_flag<BotLevel>(
        app, "--bots",
        [&match](BotLevel level) {
            match.bots = {level, level};
        },
        "Level of the bots in places without a person", name_of(match.bots.home));
    add_enum_flag(app, "--mode", &match.mode, "A shootout is five breakaways a side, and nothing else");
    add_whole_flag(app, "--score-limit", 1, max_score_limit, "none", &match.score_limit,
                   "The first team to this many goals wins");
    add_enum_flag(app, "--tie", &match.tie,
                  "A shootout follows a limited sudden death, and replaces any other");
    add_switch_flag(app, "--timers", match.timers, "The rules against stalling and camping");
    begin_flag_group(app, "Options");
}

}  // namespace bankshot
