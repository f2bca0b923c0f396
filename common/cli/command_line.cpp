#include "common/cli/command_line.hpp"

#include <algorithm>
#include <memory>
#include <span>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace bankshot {
namespace {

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

CLI::Option* add_flag(CLI::App& app, const Option& option) {
    const std::string flag = option.flag();
    const auto take = [option, flag, list = std::make_shared<std::string>()](const std::string& text) {
        *list = option.kind == Option::Kind::List && !list->empty() ? *list + "," + text : text;
        // CLI11 would put the flag and a colon before the words of a ValidationError.
        if (!option.read(*list)) throw CLI::ConversionError{flag + option.refusal(text)};
    };
    CLI::Option* added = option.kind == Option::Kind::Switch ? app.add_flag(flag + ",!--no-" + flag.substr(2))
                                                             : app.add_option(flag)->type_name(option.shape);
    return added->description(option.help + (option.usual.empty() ? "" : " (default " + option.usual + ")"))
        ->group(option.group)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->each(take);
}

}  // namespace bankshot
