#include "server/host/command_line.hpp"

#include <algorithm>
#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace bankshot {
namespace {

CLI::Option* add_flag(CLI::App& app, const std::string& flag,
                      const std::function<void(const std::string&)>& read, const std::string& help) {
    return app.add_option_function<std::string>(flag, read, help)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

CLI::ValidationError refusal(const std::string& flag, const std::string& text, const std::string& wanted) {
    return CLI::ValidationError{fmt::format("{} must be {}, not '{}'", flag, wanted, text)};
}

}  // namespace

int run_program(CLI::App& app, int argc, char** argv, const std::function<int()>& program) {
    try {
        app.parse(argc, argv);
        return program();
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "{}: {} (see --help)\n", app.get_name(), error.what());
        return 2;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}: {}\n", app.get_name(), error.what());
        return 1;
    }
}

CLI::Option* add_word_flag(CLI::App& app, const std::string& flag, std::span<const std::string_view> words,
                           const std::function<void(std::size_t)>& choose, const std::string& help) {
    const auto read = [=](const std::string& text) {
        const auto word = std::ranges::find(words, CLI::detail::to_lower(text));
        if (word == words.end()) throw refusal(flag, text, fmt::format("one of {}", fmt::join(words, ", ")));
        choose(static_cast<std::size_t>(word - words.begin()));
    };
    return add_flag(app, flag, read, help)->type_name(fmt::format("{}", fmt::join(words, "|")));
}

CLI::Option* add_real_flag(CLI::App& app, const std::string& flag, double least, double most,
                           const std::function<void(double)>& choose, const std::string& help) {
    const auto read = [=](const std::string& text) {
        double value = 0;
        if (!CLI::detail::lexical_cast(text, value) || !(value >= least && value <= most)) {
            throw refusal(flag, text, fmt::format("a number from {} to {}", least, most));
        }
        choose(value);
    };
    return add_flag(app, flag, read, help)->type_name("NUMBER");
}

CLI::Option* add_whole_flag(CLI::App& app, const std::string& flag, std::int64_t least, std::int64_t most,
                            const std::function<void(std::int64_t)>& choose, const std::string& help) {
    const auto read = [=](const std::string& text) {
        // CLI11 would read 010 as octal.
        std::int64_t value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
            throw refusal(flag, text, fmt::format("a whole number from {} to {}", least, most));
        }
        choose(value);
    };
    return add_flag(app, flag, read, help)->type_name("N");
}

CLI::Option* add_text_flag(CLI::App& app, const std::string& flag, TextLimit limit, std::string& value,
                           const std::string& help) {
    const auto read = [=, &value](const std::string& text) {
        const auto clean = clean_text(text, limit);
        if (!clean)
            throw CLI::ValidationError{
                fmt::format("{} must be UTF-8 text of at most {} characters and {} bytes", flag,
                            limit.characters, limit.bytes)};
        value = *clean;
    };
    return add_flag(app, flag, read, help)->type_name("TEXT");
}

CLI::Option* add_password_flag(CLI::App& app, std::string& password, const std::string& help) {
    const auto read = [&password](const std::string& text) {
        if (text.size() > max_password_bytes)
            throw CLI::ValidationError{
                fmt::format("--password must be at most {} bytes", max_password_bytes)};
        password = text;
    };
    return add_flag(app, "--password", read, help)->type_name("TEXT");
}

void add_match_flags(CLI::App& app, MatchSettings& settings) {
    static constexpr std::array<std::string_view, max_team_size + 1> team_sizes{"auto", "1", "2",
                                                                                "3",    "4", "5"};
    const auto set_team_size = [&](std::size_t size) {
        settings.team_size = size == 0 ? std::nullopt : std::optional{static_cast<int>(size)};
    };
    const std::array flags{
        add_enum_flag<RuleSet>(
            app, "--rules", [&](RuleSet rules) { settings.rule_set = rules; },
            "Under aerial rules the puck has height (default classic)"),
        add_enum_flag<Ice>(
            app, "--ice", [&](Ice ice) { settings.ice = ice; },
            "Default: standard for classic rules, chopped for aerial"),
        add_word_flag(app, "--team-size", team_sizes, set_team_size,
                      "Skaters a side; auto (the default) is 3, growing with the people present"),
        add_whole_flag(app, "--periods", 1, max_periods, &settings.periods, "Periods in a match"),
        add_whole_flag(app, "--period-seconds", 1, max_period_seconds, &settings.period_seconds,
                       "Length of each"),
        add_whole_flag(
            app, "--overtime-seconds", 0, max_period_seconds,
            [&](std::int64_t seconds) { settings.overtime_seconds = static_cast<int>(seconds); },
            "Limit on sudden death; with 0 a draw stands (default: no limit)"),
        add_enum_flag<GoalieLevel>(
            app, "--goalie",
            [&](GoalieLevel level) {
                settings.goalies = {level, level};
            },
            "Both goalies' level (default pro)"),
        add_enum_flag<BotLevel>(
            app, "--bots",
            [&](BotLevel level) {
                settings.bots = {level, level};
            },
            "Level of the bots in places without a person (default normal)"),
    };
    for (CLI::Option* flag : flags) flag->group("Match");
}

}  // namespace bankshot
