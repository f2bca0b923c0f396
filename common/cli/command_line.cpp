#include "common/cli/command_line.hpp"

#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bankshot {
namespace {

constexpr std::size_t max_quoted_bytes = 600;

std::string plain_word(const std::string& text) {
    return CLI::detail::to_lower(CLI::detail::trim_copy(text));
}

CLI::ValidationError refusal(const std::string& flag, const FlagValue& value, std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter < ' '; }, ' ');
    const bool shown = value.shape != secret_shape && text.size() <= max_quoted_bytes;
    return CLI::ValidationError{fmt::format("{} must be {}{}", flag, value.wanted,
                                            shown ? ", not '" + CLI::detail::trim_copy(text) + "'" : "")};
}

// An option has no place for notes, so `wanted` is the name of a validator that passes everything.
CLI::Option* describe(CLI::Option* option, const FlagValue& value) {
    return option->take_last()
        ->type_name(value.shape)
        ->default_str(value.usual)
        ->check(CLI::Validator{}.name(value.wanted));
}

const CLI::Option* find_flag(const CLI::App& app, const std::string& word) {
    const CLI::Option* flag =
        word.starts_with("--") ? app.get_option_no_throw(word.substr(0, word.find('='))) : nullptr;
    for (const CLI::App* command : app.get_subcommands({}))
        flag = flag != nullptr ? flag : find_flag(*command, word);
    return flag;
}

// A shell variable that is not set leaves `--password= --upnp` or `--password --upnp`, and CLI11 would take
// the second flag for the password. The result is in CLI11's order, which is last to first.
std::vector<std::string> checked_arguments(const CLI::App& app, std::span<char*> words) {
    std::vector<std::string> arguments;
    bool only_words = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string word = words[at];
        only_words = only_words || word == "--";
        const CLI::Option* flag = only_words ? nullptr : find_flag(app, word);
        const bool takes_value = flag != nullptr && flag->get_expected_min() > 0;
        const std::size_t sign = word.find('=');
        if (takes_value && sign == std::string::npos && at + 1 < words.size() &&
            find_flag(app, words[at + 1]) != nullptr)
            throw CLI::ArgumentMismatch{word + " needs a value, but another flag follows it"};
        const bool is_empty = takes_value && sign == word.size() - 1;
        arguments.push_back(is_empty ? word.substr(0, sign) : word);
        if (is_empty) arguments.emplace_back();
    }
    std::ranges::reverse(arguments);
    return arguments;
}

}  // namespace

int run_program(CLI::App& app, int argc, char** argv, const std::function<int()>& program) {
    // On Windows, /1 would be taken for a flag.
    app.allow_windows_style_options(false);
    for (CLI::App* command : app.get_subcommands({})) command->allow_windows_style_options(false);
    try {
        app.parse(checked_arguments(app, {argv + 1, argv + argc}));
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

void begin_flag_group(CLI::App& app, const std::string& heading) {
    app.option_defaults()->group(heading);
}

CLI::Option* add_checked_flag(CLI::App& app, const std::string& flag, const FlagValue& value,
                              const std::function<bool(const std::string&)>& read, const std::string& help) {
    const auto take = [=](const std::string& text) {
        if (!read(text)) throw refusal(flag, value, text);
    };
    return describe(app.add_option_function<std::string>(flag, take, help), value);
}

std::string wanted_by(CLI::Option& option) {
    return option.get_validator(0)->get_name();
}

CLI::Option* add_switch_flag(CLI::App& app, const std::string& flag, bool& value, const std::string& help) {
    const FlagValue kind{.wanted = "true or false", .usual = value ? "true" : "false"};
    const auto take = [=, &value](const std::string& text) {
        const std::string word = plain_word(text);
        value = word == "true" || word == "yes" || word == "on" || word == "1";
        if (!value && word != "false" && word != "no" && word != "off" && word != "0")
            throw refusal(flag, kind, text);
    };
    return describe(app.add_option_function<std::string>(flag, take, help)->expected(0), kind);
}

CLI::Option* add_word_flag(CLI::App& app, const std::string& flag, std::span<const std::string_view> words,
                           const std::function<void(std::size_t)>& choose, const std::string& help,
                           std::string_view usual) {
    const auto read =
        [choose, known = std::vector<std::string>{words.begin(), words.end()}](const std::string& text) {
            const auto found = std::ranges::find(known, plain_word(text));
            if (found != known.end()) choose(static_cast<std::size_t>(found - known.begin()));
            return found != known.end();
        };
    return add_checked_flag(app, flag,
                            {fmt::format("{}", fmt::join(words, "|")),
                             fmt::format("one of {}", fmt::join(words, ", ")), std::string{usual}},
                            read, help);
}

CLI::Option* add_real_flag(CLI::App& app, const std::string& flag, double least, double most,
                           const std::function<void(double)>& choose, const std::string& help) {
    const auto read = [=](const std::string& text) {
        double number = 0;
        const bool good = CLI::detail::lexical_cast(text, number) && number >= least && number <= most;
        if (good) choose(number);
        return good;
    };
    return add_checked_flag(app, flag, {"NUMBER", fmt::format("a number from {} to {}", least, most)}, read,
                            help);
}

CLI::Option* add_whole_flag(CLI::App& app, const std::string& flag, std::int64_t least, std::int64_t most,
                            const std::string& none,
                            const std::function<void(std::optional<std::int64_t>)>& choose,
                            const std::string& help, const std::string& usual) {
    const auto read = [=](const std::string& text) {
        const std::string word = plain_word(text);
        const bool is_none = !none.empty() && word == none;
        std::int64_t number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        const bool is_number =
            error == std::errc{} && end == word.data() + word.size() && number >= least && number <= most;
        if (is_none || is_number) choose(is_none ? std::nullopt : std::optional{number});
        return is_none || is_number;
    };
    return add_checked_flag(
        app, flag,
        {fmt::format("{}{}..{}", none.empty() ? "" : none + "|", least, most),
         fmt::format("a whole number from {} to {}{}", least, most, none.empty() ? "" : ", or " + none),
         usual},
        read, help);
}

}  // namespace bankshot
